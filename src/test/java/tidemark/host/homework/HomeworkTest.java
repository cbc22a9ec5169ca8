package tidemark.host.homework;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tidemark.Given.assertSays;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tidemark.console.DryRun;
import tidemark.course.question.Question;
import tidemark.course.question.QuestionKind;
import tidemark.host.record.Person;
import tidemark.host.record.Roster;
import tidemark.host.store.LocalFiles;
import tidemark.host.store.UserFiles;
import tidemark.run.Budget;
import tidemark.screen.Options;
import tidemark.table.OutputFormat;
import tidemark.table.Show;
import tidemark.text.Language;
import tidemark.text.Messages;
import tidemark.text.Refusal;

class HomeworkTest extends InHomeworkFolder {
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

        assertThrows(
                Refusal.class,
                () -> new Homework(List.of(), 3, 6).write(force, roster, List.of(), ENGLISH, this::note));
        assertEquals(1, new Homework(List.of(), 0, 6).write(force, roster, List.of(), ENGLISH, this::note));
        assertTrue(Files.readString(folder.resolve("hw/key.csv")).startsWith(key));
        assertEquals(kinds(sheets().get(0)), kinds(sheets().get(1)));
        assertEquals(
                "rw-------",
                PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve("hw/key.csv"))));
    }

    private static List<QuestionKind> kinds(Sheet sheet) {
        return sheet.questions().stream().map(Question::kind).toList();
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
        new Homework(List.of(), 0, 6)
                .write(target, new Roster(List.of(new Person("Bob", ""))), List.of(), ENGLISH, this::note);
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
                        DryRun.questionsOf("19", new LocalFiles(), options),
                        ENGLISH,
                        this::note);
        new Homework(List.of(), 0, 2)
                .write(target, new Roster(List.of(new Person("Bob", ""))), List.of(), ENGLISH, this::note);

        assertSays(filled(1, Language.EN, ""), "What must the assigner return?");
        assertEquals("Bob,7,7,marked", mark(filled(1, Language.EN, "")).get(2));
    }

    @Test
    void sheetIsAllInItsLanguageAndIsMarkedInAnother() throws IOException {
        language = new Messages(Language.ZH);
        create("李雷\n");
        String sheet = filled(0, Language.ZH, "");
        assertSays(sheet, "姓名：李雷", "作业编号：" + sheets().get(0).code(), "答案 7：");
        Stream.of("Name", "Sheet", "Answer").forEach(word -> assertFalse(sheet.contains(word), word));
        assertEquals("李雷,7,7,marked", mark(sheet).get(1));
        assertEquals(List.of(), notes);
    }

    @Test
    void namesakesHaveTheirIdsOnTheSheetAndInTheNamesOfTheirFiles() throws IOException {
        create("name,id\n张伟,2024001\n张伟,2024002\nAda,2024003\n");
        assertEquals(Set.of("2024001-张伟.txt", "2024002-张伟.txt", "Ada.txt"), filesIn("hw/sheets"));
        assertSays(filled(0, Language.EN, ""), "Name: 张伟 (2024001)");

        String withoutCode = filled(1, Language.EN, "").replaceFirst("Sheet: .*", "");
        assertEquals(
                List.of("张伟,,7,missing", "张伟,7,7,marked"),
                mark(withoutCode, withoutCode.replace(" (2024002)", "")).subList(1, 3));
        assertEquals(Set.of("2024002-张伟.txt"), filesIn("hw/feedback"));
        assertSays(
                String.join("\n", notes), "scan 1: not marked: it has lost its sheet's code", "张伟 (2024001): missing");
    }

    @Test
    void lateNamesakeLeavesTheSheetThatWasHandedOutAsItWas() throws IOException {
        create("name,id\n张伟,2024001\n");
        String first = filled(0, Language.EN, "");
        handIn("张伟.txt", first.replaceFirst("Sheet: .*", ""));
        mark();
        create("name,id\n张伟,2024001\n张伟,2024002\n");

        assertEquals(Set.of("张伟.txt", "2024002-张伟.txt"), filesIn("hw/sheets"));
        assertEquals(first, filled(0, Language.EN, ""));
        assertEquals(
                List.of("张伟,7,7,marked", "张伟,7,7,marked"),
                mark(filled(1, Language.EN, "")).subList(1, 3));
        assertEquals(Set.of("2024001-张伟.txt", "2024002-张伟.txt"), filesIn("hw/feedback"));
        assertEquals(List.of(), notes);
    }

    @Test
    void namesakeWithoutAnIdGetsOneSheetHoweverOftenTheRosterIsGiven() throws IOException {
        create("name,id\n张伟,\n张伟,2024002\n");
        create("name,id\n张伟,\n张伟,2024002\n");
        assertEquals(Set.of("张伟.txt", "2024002-张伟.txt"), filesIn("hw/sheets"));
    }
}
