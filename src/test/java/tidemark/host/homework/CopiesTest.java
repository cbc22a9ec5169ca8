package tidemark.host.homework;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static tidemark.Given.assertSays;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tidemark.host.record.Person;

class CopiesTest extends InHomeworkFolder {
    private static final String CLASS = "name,id\nAnn Lee,1001\nBob Ray,1002\n李雷,1003\n";

    private String annWithOneWrong() throws IOException {
        return right(0).replaceFirst("Answer 1:.*", "Answer 1: 23:59:59");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            back/Ann Lee.txt | 1001
            back/Bob Ray/Ann Lee.txt | 1002
            back/bob_ray homework (1).txt | 1002
            C:\\back\\1002\\Ann Lee.txt | 1002
            a.zip/Bob Ray_1001_assignsubmission_file_/Ann Lee.txt | 1002
            a.zip/Group A-Bob Ray_77_assignsubmission_file_Ann Lee.txt | 1002
            a.zip/雷 李_77_assignsubmission_file/Ann Lee.txt | 1003
            a.zip/Robert Ray_77_assignsubmission_file/Ann Lee.txt | ''
            Ann Lee/a.zip/raybob_512_90417_Ann Lee.txt | 1002
            a.zip/oneiljose_LATE_512_90417_Ann Lee-1.txt | 1007
            a.zip/计算机学院-计科1班-1003-李雷.zip/Ann Lee.docx | 1003
            back/李雷的作业.txt | 1003
            back/张伟东.txt | 1006
            back/软件工程-李雷.txt | 1003
            a.zip/伟东 张_77_assignsubmission_file/Ann Lee.txt | 1006
            back/张伟.txt | 1004 1005
            back/张伟1005.txt | 1005
            back/张伟/1004-张伟.txt | 1004
            back/Joann Leeds.txt | ''
            /home/may/Downloads/Ann Lee.txt | 1001
            /srv/may/Ann Lee.txt | 1008
            """)
    void firstStudentNamedInAPathHasHandedTheFileIn(String path, String ids) {
        var key = new AnswerKey();
        int id = 1001;
        for (String name : List.of("Ann Lee", "Bob Ray", "李雷", "张伟", "张伟", "张伟东", "José O'Neil", "May", "李程")) {
            key.add(new Sheet(new Person(name, "" + id), name, "" + id++, List.of()), List.of(), ENGLISH);
        }
        Sender sender = new Senders(key, Path.of("/home/may/week1")).ofFile(path, 0);
        assertEquals(ids, sender.couldBe().stream().map(Person::id).collect(Collectors.joining(" ")));
    }

    @Test
    void classmatesCopyReplacesNoMarkInTheSameRunOrALaterOne() throws IOException {
        create(CLASS);
        handIn("Ann Lee.txt", annWithOneWrong());
        handIn("Bob Ray/Ann Lee.txt", right(0));
        assertEquals(List.of("Ann Lee,6,7,marked", "Bob Ray,,7,missing"), mark().subList(1, 3));

        handIn("李雷.txt", right(0) + "\n");
        assertEquals(
                "Ann Lee,6,7,marked",
                mark(right(0).replace("Ann Lee", "Bob Ray")).get(1));
        assertSays(
                String.join("\n", notes),
                "Bob Ray/Ann Lee.txt: it is the sheet of Ann Lee (1001)",
                "says 李雷 (1003), so it counts for nobody",
                "scan 0: it is the sheet of Ann Lee (1001)");
    }

    @ParameterizedTest
    @CsvSource({"spring 2027,7", "to mark,7", "Bob Ray,''"})
    void oneWordDoesNotMakeTheFolderOfAWholeClassOneStudents(String name, String score) throws IOException {
        create("name,id\nAnn Lee,2026\nBob Ray,2027\nMark,2028\n");
        for (int student = 0; student < 3; student++) {
            handIn(name + "/" + student + ".txt", right(student));
        }
        assertEquals(score, mark().get(1).split(",", -1)[1]);
    }

    @Test
    void copyGivesNoMarkUntilTheSameFileComesUnderItsOwnersName() throws IOException {
        create(CLASS);
        handIn("Bob Ray.txt", right(0));
        assertEquals("Ann Lee,,7,not-counted", mark().get(1));
        handIn("Ann Lee.txt", right(0));
        assertEquals("Ann Lee,7,7,marked", mark().get(1));
    }

    @Test
    void uploadUnderAnUnknownNameCountsOnlyWhileTheOwnerHasNone() throws IOException {
        create(CLASS);
        handIn("rayrobert_512_90417_Ann Lee.txt", right(0));
        assertEquals("Ann Lee,7,7,marked", mark().get(1));
        handIn("leeann_511_90418_Ann Lee.txt", annWithOneWrong());
        mark();
        handIn("rayrobert_512_90419_Ann Lee.txt", right(0) + "\n");
        assertEquals("Ann Lee,6,7,resubmitted", mark().get(1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"GBK", "UTF-8"})
    void zipThatDoesNotSayHowItsNamesAreEncodedStillSaysWhoseAFileIs(String charset) throws IOException {
        create(CLASS);
        String inner = new String("李雷.zip".getBytes(Charset.forName(charset)), ZipNames.PRESCRIBED);
        handIn("all.zip", zip(inner, zip("Ann Lee.txt", right(0).getBytes(UTF_8))));
        assertEquals("Ann Lee,,7,not-counted", mark().get(1));
        assertSays(notes.get(0), "all.zip/李雷.zip/Ann Lee.txt", "says 李雷 (1003)");
        assertEquals("José_Größe.txt", ZipNames.legible("José_Größe.txt"));
    }

    @Test
    void copyThatIsStoredInFormat1NoLongerCounts() throws IOException {
        Path stored = Path.of("src/test/resources/stored");
        Path feedback = Files.createDirectories(folder.resolve("hw/feedback"));
        Files.copy(stored.resolve("key-2.csv"), folder.resolve("hw/key.csv"));
        String own = Files.readString(stored.resolve("marks-1.jsonl"));
        String copy = own.replace("back/", "back.zip/└ε└╫/")
                .replace("\"round\":1", "\"round\":2")
                .replace("13:00:07", "13:00:08")
                .replace("463e", "0000");

        Files.writeString(folder.resolve("hw/marks.jsonl"), own + copy);
        assertEquals("Ada,2,2,marked", mark().get(1));
        assertSays(notes.get(0), "back.zip/李雷/Ada.txt", "says 李雷 (02)");

        Files.writeString(folder.resolve("hw/marks.jsonl"), copy);
        Files.writeString(feedback.resolve("Cyd.txt"), "Marked by hand.");
        assertEquals("Ada,,2,not-counted", mark().get(1));
        assertEquals(Set.of("Cyd.txt"), filesIn("hw/feedback"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Bob Ray/in | back/Bob Ray/in | Ann Lee,7,7,marked
            for Bob Ray | back/for Bob Ray | Ann Lee,7,7,marked
            for Bob Ray | back | Ann Lee,,7,not-counted
            Bob Ray | back/Bob Ray | Ann Lee,,7,not-counted
            Bob Ray/in/李雷 | back/Bob Ray/in | Ann Lee,,7,not-counted
            Bob Ray_77_assignsubmission_file/in | back/Bob Ray_77_assignsubmission_file/in | Ann Lee,,7,not-counted
            """)
    void foldersThatTheTeacherNamesSayNothingUnlessTheyAreAStudents(String in, String named, String row)
            throws IOException {
        create(CLASS);
        handIn(in + "/Ann Lee.txt", right(0));
        assertEquals(row, markOnly(named).get(1));
        assertEquals(row, markOnly("nothing new").get(1));
        assertEquals(
                List.of(folder.resolve("back/" + in + "/Ann Lee.txt").toString()),
                new Marks(folder.resolve("hw").toString()).results().get(0).files());
    }

    @Test
    void studentsFolderStaysTheirsAmongSeveralThatAreNamedAndWhenItIsNamedAloneLater() throws IOException {
        create(CLASS);
        handIn("from Bob Ray/Ann Lee.txt", right(0));
        handIn("from 李雷/李雷.txt", right(2));
        List<String> each = List.of(folder + "/back/from Bob Ray", folder + "/back/from 李雷");
        Marking.run(folder.resolve("hw").toString(), each, encoding, ENGLISH, this::note);
        assertSays(notes.toString(), "Ann Lee (1001): not counted", "Bob Ray (1002): missing");
        assertEquals("Ann Lee,,7,not-counted", markOnly("back/from Bob Ray").get(1));
    }
}
