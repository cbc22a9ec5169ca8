package tidemark.host.homework;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tidemark.Given.assertSays;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tidemark.course.practice.Topic;
import tidemark.course.question.Question;
import tidemark.course.question.QuestionKind;
import tidemark.host.export.Rehearsal;
import tidemark.host.record.Person;
import tidemark.host.record.Roster;
import tidemark.host.record.RosterFile;
import tidemark.host.store.UserFiles;
import tidemark.run.Budget;
import tidemark.screen.Options;
import tidemark.table.OutputFormat;
import tidemark.table.Show;
import tidemark.text.Language;
import tidemark.text.Messages;
import tidemark.text.Refusal;

class HomeworkTest {
    private static final Messages ENGLISH = new Messages(Language.EN);

    @TempDir
    Path folder;

    private final List<String> notes = new ArrayList<>();
    private Charset encoding = UTF_8;

    private void create(String students) throws IOException {
        Path list = Files.writeString(folder.resolve("students.txt"), students);
        new Homework(Topic.BASICS, 7, 5)
                .write(
                        new UserFiles.Target(folder.resolve("hw").toString(), false),
                        RosterFile.read(list.toString(), UTF_8),
                        ENGLISH);
    }

    private List<Sheet> sheets() {
        return AnswerKey.read(folder.resolve("hw/key.csv")).sheets();
    }

    private String filled(int student, Language language, String remark) throws IOException {
        Sheet sheet = sheets().get(student);
        String text = Files.readString(folder.resolve("hw/sheets/" + sheet.file() + ".txt"));
        for (int at = 0; at < sheet.questions().size(); at++) {
            Question question = sheet.questions().get(at);
            text = text.replace(
                    "Answer " + (at + 1) + ": ",
                    "Answer " + (at + 1) + ": " + question.spell(question.answer(), new Messages(language)) + remark);
        }
        return text;
    }

    private List<String> mark(String... returned) throws IOException {
        Files.createDirectories(folder.resolve("back"));
        for (int at = 0; at < returned.length; at++) {
            Files.writeString(folder.resolve("back/scan " + at), returned[at]);
        }
        var marking = new Marking(folder.resolve("hw").toString(), ENGLISH, note -> notes.add(ENGLISH.say(note)));
        marking.take(folder.resolve("back").toString(), encoding);
        return marking.finish().stream()
                .map(row -> row.replaceFirst("^((?:[^,]*,){3}[^,]*).*", "$1"))
                .toList();
    }

    @Test
    void sheetsDifferInTheirNumbersAndNotInWhatTheyAsk() throws IOException {
        create("\ufeffAda\r\n\r\nBob\r\n");
        List<Sheet> sheets = sheets();
        assertEquals(
                sheets.get(0).questions().stream()
                        .map(each -> each.kind() + "" + each.situation().run().size())
                        .toList(),
                sheets.get(1).questions().stream()
                        .map(each -> each.kind() + "" + each.situation().run().size())
                        .toList());
        assertNotEquals(
                sheets.get(0).questions().get(0).answer(),
                sheets.get(1).questions().get(0).answer());
        assertTrue(Files.readString(folder.resolve("hw/key.csv")).startsWith("student,question,answer,"));
        assertEquals(
                "Ada,0,7,marked",
                mark(Files.readString(folder.resolve("hw/sheets/Ada.txt"))).get(1));
        assertEquals(List.of("Ada: blank: 1, 2, 3, 4, 5, 6, 7", "Bob: missing"), notes);
    }

    @Test
    void sheetsAreTakenAsTheyComeBack() throws IOException {
        create("Ada\n李雷\nCyd\nDee\n");
        assertEquals(
                List.of(
                        "student,score,out_of,status",
                        "Ada,7,7,marked",
                        "李雷,7,7,marked",
                        "Cyd,7,7,marked",
                        "Dee,7,7,marked"),
                mark(
                        "\ufeff" + filled(0, Language.EN, " (I am fairly sure)").replace("\n", "\r\n"),
                        filled(1, Language.ZH, "，因为水位线").replace(": ", "：").replace(":", "："),
                        "Dear teacher,\n" + filled(2, Language.EN, "").replaceAll("(?m)^", "> "),
                        filled(3, Language.EN, "")
                                .replaceAll("(Answer \\d:) ", "$1\n")
                                .replaceFirst("Sheet: .*", "")));
        assertEquals(List.of(), notes);
        assertSays(Files.readString(folder.resolve("hw/feedback/李雷.txt")), "Score: 7 of 7.", "Right:");
    }

    @Test
    void whatNeedsTheTeacherIsListedAndScoresNothing() throws IOException {
        create("Ada\nBob\nCyd\nDee\n");
        String bob = filled(1, Language.EN, "");
        String cyd = filled(2, Language.EN, "");
        assertEquals(
                List.of("Ada,5,7,marked", "Bob,7,7,doubled", "Cyd,6,7,resubmitted", "Dee,,7,missing"),
                mark(
                                filled(0, Language.EN, "")
                                        .replaceFirst("Answer 1:.*", "Answer 1:")
                                        .replaceFirst(
                                                "Answer 2:.*", "Answer 2: no idea\nsave " + folder.resolve("ran")),
                                bob,
                                bob + "Thanks",
                                cyd,
                                cyd.replaceFirst("Answer 1:.*", "Answer 1: 23:59:59"),
                                bob.replaceFirst("Sheet: \\w+", "Sheet: XXXXXXXXXX"))
                        .subList(1, 5));
        assertSays(
                String.join("\n", notes),
                "scan 5: unknown",
                "Ada: blank: 1",
                "answer 2 is unreadable",
                "Bob: doubled.",
                "Cyd: resubmitted.",
                "Dee: missing");
        assertFalse(Files.exists(folder.resolve("ran")));
    }

    @Test
    void nameCannotLeaveTheFolderNorRunInASpreadsheet() throws IOException {
        create("../../out\n/etc/x\n..\n=1+1\nCON\na/b\na_b\nA_B\n");
        try (Stream<Path> files = Files.walk(folder)) {
            assertEquals(
                    8,
                    files.filter(file -> file.getParent().equals(folder.resolve("hw/sheets")))
                            .count());
        }
        assertEquals(
                "'=1+1,7,7,marked",
                mark(filled(3, Language.EN, ""), filled(0, Language.EN, "")).get(4));
        assertEquals(
                Set.of("hw", "back", "students.txt"), Set.of(folder.toFile().list()));
        assertFalse(Files.readString(folder.resolve("hw/key.csv")).contains("\n="));
    }

    @Test
    void nothingIsWrittenForAListWithANameTwice() throws IOException {
        assertSays(
                ENGLISH.say(assertThrows(Refusal.class, () -> create("Ada\nBob\nAda\n"))
                        .reason()),
                "line 3",
                "line 1");
        assertFalse(Files.exists(folder.resolve("hw")));
    }

    @Test
    void lateStudentGetsASheetLikeTheOthersAndTheKeyKeepsAllThatItHad() throws IOException {
        create("Ada\n");
        String key = Files.readString(folder.resolve("hw/key.csv"));
        var force = new UserFiles.Target(folder.resolve("hw").toString(), true);
        var roster = new Roster(List.of(new Person("ada", "1"), new Person("Bob", "2")));

        assertThrows(Refusal.class, () -> new Homework(List.of(), 3, 6).write(force, roster, ENGLISH));
        assertEquals(1, new Homework(List.of(), 0, 6).write(force, roster, ENGLISH));
        assertTrue(Files.readString(folder.resolve("hw/key.csv")).startsWith(key));
        assertEquals(kinds(sheets().get(0)), kinds(sheets().get(1)));
        assertEquals(
                "rw-------",
                PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve("hw/key.csv"))));
    }

    private static List<QuestionKind> kinds(Sheet sheet) {
        return sheet.questions().stream().map(Question::kind).toList();
    }

    private static byte[] zip(String name, byte[] bytes) throws IOException {
        var all = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(all)) {
            zip.putNextEntry(new ZipEntry("__MACOSX/._" + name));
            zip.putNextEntry(new ZipEntry(name));
            zip.write(bytes);
        }
        return all.toByteArray();
    }

    @Test
    void zipsDeepFoldersAndWordFilesAreReadAndLitterIsPassedOver() throws IOException {
        create("Ada\nBob\nCyd\n");
        Path deep = Files.createDirectories(folder.resolve("back/a/b/c/d/e"));
        String paragraphs = filled(1, Language.EN, "")
                .replace("<", "&lt;")
                .replace("\n", "</w:t></w:r></w:p><w:p><w:r><w:t>")
                .replace("Answer ", "Ans</w:t><w:t>wer ");
        String document = "<w:document xmlns:w='w'><w:p><w:r><w:t>" + paragraphs + "</w:t></w:r></w:p></w:document>";
        Files.writeString(
                deep.resolve("x"),
                filled(0, Language.EN, "") + "*".repeat(500_000) + "\nAnswer 1" + " *".repeat(200_000));
        Files.write(
                deep.resolve("lms.zip"), zip("Bob_42/work.docx", zip("word/document.xml", document.getBytes(UTF_8))));
        Files.write(
                deep.resolve("nested.ZIP"),
                zip("Cyd.zip", zip("c.txt", filled(2, Language.EN, "").getBytes(UTF_8))));
        Files.write(deep.resolve(".DS_Store"), new byte[8]);
        Files.createSymbolicLink(deep.resolve("loop"), folder);

        assertEquals(List.of("Ada,7,7,marked", "Bob,7,7,marked", "Cyd,7,7,marked"), mark().subList(1, 4));
        assertEquals(List.of(), notes);
    }

    @Test
    void secondRunInAnotherEncodingAddsOneStudentAndChangesNobodyElse() throws IOException {
        create("李雷\n韩梅梅\n");
        Path back = Files.createDirectories(folder.resolve("back"));
        Files.writeString(back.resolve("gbk.txt"), filled(1, Language.ZH, "").substring(1), Charset.forName("GBK"));
        assertEquals(
                List.of("李雷,7,7,marked", "韩梅梅,,7,missing"),
                mark(filled(0, Language.ZH, "")).subList(1, 3));
        assertEquals(1, notes.stream().filter(note -> note.contains("gbk.txt")).count());
        String feedback = Files.readString(folder.resolve("hw/feedback/李雷.txt"));

        notes.clear();
        encoding = Charset.forName("GBK");
        assertEquals(List.of("李雷,7,7,marked", "韩梅梅,7,7,marked"), mark().subList(1, 3));
        assertEquals(List.of(), notes);
        assertEquals(feedback, Files.readString(folder.resolve("hw/feedback/李雷.txt")));
    }

    @Test
    void laterFileWinsOnlyIfItHasTheCodeAndAsManyAnswers() throws IOException {
        create("Ada\n");
        String right = filled(0, Language.EN, "");
        String oneWrong = right.replaceFirst("Answer 1:.*", "Answer 1: 23:59:59");

        assertEquals("Ada,6,7,marked", mark(oneWrong).get(1));
        assertEquals(
                "Ada,6,7,doubled", mark(right.replaceFirst("Sheet: .*", "")).get(1));
        assertEquals(
                "Ada,6,7,doubled",
                mark(right.replaceFirst("Answer 2:.*", "Answer 2:")).get(1));
        assertEquals("Ada,7,7,resubmitted", mark(right).get(1));
        assertEquals("Ada,7,7,resubmitted", mark(oneWrong).get(1));
    }

    @Test
    void keyAndSheetOfFormat1AreMarked() throws IOException {
        Files.copy(
                Path.of("src/test/resources/stored/key-1.csv"),
                Files.createDirectories(folder.resolve("hw")).resolve("key.csv"));
        assertEquals(
                "Ada,2,3,marked",
                mark(Files.readString(Path.of("src/test/resources/stored/sheet-1.txt")))
                        .get(1));
        var target = new UserFiles.Target(folder.resolve("hw").toString(), false);
        new Homework(List.of(), 0, 6).write(target, new Roster(List.of(new Person("Bob", ""))), ENGLISH);
        assertEquals(kinds(sheets().get(0)), kinds(sheets().get(1)));
    }

    @Test
    void homeworkIsSetFromALesson() throws IOException {
        var options = new Options(
                OutputFormat.TABLE,
                Show.ALL,
                ENGLISH,
                UTF_8,
                ZoneId.of("UTC"),
                Map.of(),
                null,
                () -> 0,
                Budget.UNLIMITED);
        var target = new UserFiles.Target(folder.resolve("hw").toString(), false);
        new Homework(List.of(), 0, 1)
                .write(
                        target,
                        new Roster(List.of(new Person("Ada", ""))),
                        Rehearsal.questionsOf("19", options),
                        ENGLISH);
        new Homework(List.of(), 0, 2).write(target, new Roster(List.of(new Person("Bob", ""))), ENGLISH);

        assertSays(filled(1, Language.EN, ""), "What must the assigner return?");
        assertEquals("Bob,6,6,marked", mark(filled(1, Language.EN, "")).get(2));
    }
}
