package tidemark.course.homework;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tidemark.course.practice.Exercise;
import tidemark.course.practice.Topic;
import tidemark.course.question.Question;
import tidemark.store.UserFiles;
import tidemark.text.Messages;
import tidemark.text.Refusal;
import tidemark.text.Spaces;

/** {@code homework new}. Every sheet has the same exercises in the same order, each with numbers of its own. */
public record Homework(List<Topic> topics, int questions, long seed) {
    public static final int MOST_QUESTIONS = 50;

    private static final int MOST_STUDENTS = 1_000;
    private static final int LONGEST_NAME = 100;
    private static final int MOST_BYTES = 1 << 20;

    /** Letters that no spreadsheet takes for a number, and no reader for one another. */
    private static final String CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ";

    /** Returns how many sheets it has written. If any file is in the way, it writes none. */
    public int write(UserFiles.Target folder, String studentsFile, Charset encoding, Messages messages) {
        List<Exercise> exercises = Exercise.choose(topics, questions, seed);
        var sheets = new ArrayList<Sheet>();
        var fileNames = new HashSet<String>();
        var files = new LinkedHashMap<String, UserFiles.Content>();
        files.put(AnswerKey.FILE, out -> out.write(new AnswerKey(sheets).text(messages)));
        for (String student : students(studentsFile, encoding)) {
            // By the name, so that a student who is added later leaves the other sheets as they were.
            var random = new SplittableRandom(
                    UUID.nameUUIDFromBytes((this + student).getBytes(UTF_8)).getMostSignificantBits());
            String code = random.ints(10, 0, CODE_LETTERS.length())
                    .mapToObj(at -> CODE_LETTERS.substring(at, at + 1))
                    .collect(Collectors.joining());
            String file = Sheet.fileFor(student);
            for (int other = 2; !fileNames.add(file.toLowerCase(Locale.ROOT)); other++) {
                file = Sheet.fileFor(other + "-" + student);
            }
            Stream<Question> own = exercises.stream().map(each -> each.question(random.nextLong()));
            var sheet = new Sheet(student, file, code, own.toList());
            sheets.add(sheet);
            files.put("sheets/" + file + ".txt", out -> out.write(sheet.text(messages)));
        }
        UserFiles.writeAll(folder, files);
        return sheets.size();
    }

    private static List<String> students(String name, Charset encoding) {
        List<String> lines;
        try (InputStream bytes = Files.newInputStream(UserFiles.path(name))) {
            lines = new String(bytes.readNBytes(MOST_BYTES), encoding).lines().toList();
        } catch (NoSuchFileException missing) {
            throw new Refusal("noStudentsFile", name);
        } catch (IOException unreadable) {
            throw UserFiles.unreadable(name, unreadable);
        }
        var students = new LinkedHashMap<String, Integer>();
        for (int number = 1; number <= lines.size(); number++) {
            String student =
                    Normalizer.normalize(Spaces.strip(lines.get(number - 1)).replace('\t', ' '), Normalizer.Form.NFC);
            if (Spaces.isGarbled(student)) {
                throw new Refusal("inLine", name, number, new Refusal("encoding").reason());
            }
            if (student.length() > LONGEST_NAME) {
                throw new Refusal("inLine", name, number, new Refusal("studentName", LONGEST_NAME).reason());
            }
            Integer earlier = student.isEmpty() ? null : students.putIfAbsent(student, number);
            if (earlier != null) {
                throw new Refusal("inLine", name, number, new Refusal("nameTwice", student, earlier).reason());
            }
        }
        if (students.isEmpty() || students.size() > MOST_STUDENTS) {
            throw new Refusal("studentCount", name, MOST_STUDENTS);
        }
        return List.copyOf(students.keySet());
    }
}
