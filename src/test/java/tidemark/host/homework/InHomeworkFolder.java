package tidemark.host.homework;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.io.TempDir;
import tidemark.course.practice.Topic;
import tidemark.course.question.Question;
import tidemark.host.record.RosterFile;
import tidemark.host.store.UserFiles;
import tidemark.text.Language;
import tidemark.text.Message;
import tidemark.text.Messages;

/** A homework of seven questions in {@code hw}, and what has been handed in for it in {@code back}. */
abstract class InHomeworkFolder {
    static final Messages ENGLISH = new Messages(Language.EN);

    @TempDir
    Path folder;

    final List<String> notes = new ArrayList<>();
    Charset encoding = UTF_8;

    /** Of the sheets. */
    Messages language = ENGLISH;

    void create(String students) throws IOException {
        Path list = Files.writeString(folder.resolve("students.txt"), students);
        var target = new UserFiles.Target(folder.resolve("hw").toString(), false);
        new Homework(Topic.BASICS, 7, 5)
                .write(target, RosterFile.read(list.toString(), UTF_8), List.of(), language, this::note);
    }

    void note(Message note) {
        notes.add(ENGLISH.say(note));
    }

    List<Sheet> sheets() {
        return AnswerKey.read(folder.resolve("hw/key.csv")).sheets();
    }

    Set<String> filesIn(String name) {
        return Set.of(folder.resolve(name).toFile().list());
    }

    String filled(int student, Language ofAnswers, String remark) throws IOException {
        Sheet sheet = sheets().get(student);
        String text = Files.readString(folder.resolve("hw/sheets/" + sheet.file() + ".txt"));
        for (int at = 0; at < sheet.questions().size(); at++) {
            Question question = sheet.questions().get(at);
            String answer = question.spell(question.answer(), new Messages(ofAnswers)) + remark;
            text = text.replaceFirst(language.say("homework.answer", at + 1), "$0" + Matcher.quoteReplacement(answer));
        }
        return text;
    }

    String right(int student) throws IOException {
        return filled(student, Language.EN, "");
    }

    void handIn(String path, String text) throws IOException {
        handIn(path, text.getBytes(UTF_8));
    }

    void handIn(String path, byte[] bytes) throws IOException {
        Path file = folder.resolve("back").resolve(path);
        Files.createDirectories(file.getParent());
        Files.write(file, bytes);
    }

    /** Hands these in under names that are nobody's, marks all that is there, and returns each row up to its status. */
    List<String> mark(String... returned) throws IOException {
        for (int at = 0; at < returned.length; at++) {
            handIn("scan " + at, returned[at]);
        }
        return markOnly("back");
    }

    List<String> markOnly(String name) throws IOException {
        List<String> returned =
                List.of(Files.createDirectories(folder.resolve(name)).toString());
        return Marking.run(folder.resolve("hw").toString(), returned, encoding, ENGLISH, this::note).lines().stream()
                .map(row -> row.replaceFirst("^((?:[^,]*,){3}[^,]*).*", "$1"))
                .toList();
    }

    static byte[] zip(String name, byte[] bytes) throws IOException {
        var all = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(all, ZipNames.PRESCRIBED)) {
            zip.putNextEntry(new ZipEntry("__MACOSX/._" + name));
            zip.putNextEntry(new ZipEntry(name));
            zip.write(bytes);
        }
        return all.toByteArray();
    }
}
