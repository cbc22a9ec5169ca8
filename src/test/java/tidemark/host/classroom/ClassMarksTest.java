package tidemark.host.classroom;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tidemark.Given.assertSays;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ClassMarksTest extends InAClass {
    @Test
    void answerToAWithdrawnQuestionDoesNotCountAndItsPhoneIsTold() throws IOException {
        String key = keyOf("Ada");
        teacher.after("lesson 1", "");
        phone("key", key, "serial", "1", "answer", "no");

        assertSays(teacher.type("ask earliest"), "its 1 answer does not count");
        assertSays(phone("key", key), "withdrawn", "You answered: no");
        assertTrue(
                exported().get(1).matches("Ada,[^,]*,no,,fires,no,,1,withdrawn,class .*"),
                exported().get(1));
    }

    @Test
    void questionCountsOnlyTheFirstTime() throws IOException {
        Client ada = student("Ada");
        teacher.after("lesson 1", "");
        ada.send("yes");
        assertSays(teacher.type("", "back"), "does not count again");
        ada.send("no");

        assertSays(teacher.type("", "class scores"), "of 1 question", "Ada 0");
        assertSays(exported().get(2), ",no,,fires,no,,3,repeated");
    }

    @Test
    void freedNameStartsWithNothingAndAReadmittedStudentKeepsAll() throws IOException {
        String ada = keyOf("Ada");
        String bob = keyOf("Bob");
        teacher.after("ask fires a,1000");
        phone("key", ada, "serial", "1", "answer", "no");
        phone("key", bob, "serial", "1", "answer", "no");
        teacher.after("class remove Ada", "class readmit bob");

        assertSays(phone("key", ada), "removed you");
        assertFalse(phone("key", bob).contains("Bob"));
        assertSays(phone("key", keyOf("Ada")), "\"given\":\"\"");
        assertSays(phone("key", keyOf("BOB")), "\"given\":\"no\"");
        assertSays(teacher.type("", "class scores"), "1 of 2 answered", "Ada 0 Bob 1");
        assertSays(exported().get(1), "no,,fires,no,,1,removed");
    }

    @Test
    void secondClassHasNothingOfTheFirst() throws IOException {
        String first = keyOf("Ada");
        teacher.after("lesson 1", "");
        phone("key", first, "serial", "1", "answer", "no");
        teacher.after("", "class off");
        assertSays(phone("key", first), "The class is over. Score: 1 of 1.");

        openClass();
        Client ada = student("Ada");
        teacher.after("lesson 1", "");
        assertSays(teacher.type("class"), "0 of 1 answered");
        ada.send("yes");
        teacher.after("");

        assertEquals(2, exported().size());
        assertSays(exported().get(1), ",yes,false,");
    }

    @Test
    void studentsEventWaitsUntilTheQuestionIsClosed() {
        Client ada = student("Ada");
        teacher.after("class events on", "a,10:00:01", "ask watermark");
        ada.send("10:00:09");

        assertSays(student("Bob").send("b,10:00:02"), "when that is closed");
        assertEquals(1, teacher.run().size());
        assertSays(teacher.type("a,10:00:19"), "1 of 2 answered, 1 of them right");
        assertEquals(3, teacher.run().size());
    }

    @Test
    void onlyAConnectionFromBeforeTheClassOrOneThatTheTeacherNamesKeepsItsRights() {
        teacher.after("class off");
        var early = new Client(true);
        assertSays(teacher.type("class"), "keep their rights: 1", "send `teacher`");
        var late = new Client(true);
        early.send("a,1000");
        String line = late.send("a,2000", "teacher").replaceFirst("(?s).*(class trust \\d+).*", "$1");
        late.send(line, "a,2000");
        assertEquals(1, teacher.run().size());

        teacher.after(line);
        late.send("a,2000");
        assertEquals(2, teacher.run().size());
    }

    @Test
    void rosterAdmitsItsOwnByIdOrName() throws IOException {
        Path roster =
                Files.writeString(folder.resolve("Class A.csv"), "学号,姓名\n01,李雷\n02,Ada Byron\n03,王伟\n04,王伟\n05,Eve\n");
        student("adabyron");
        student("Mallory");

        assertSays(teacher.type("class students " + roster), "5 students", "no entry of their own on it: Mallory");
        assertSays(phone("code", code, "name", "李 雷"), "\"name\":\"李雷\"");
        assertSays(phone("code", code, "name", "02"), "has joined as you");
        assertSays(phone("code", code, "name", "王伟"), "Give your id");
        assertSays(phone("code", code, "name", "04"), "key-");
        assertSays(phone("code", code, "name", "Zed"), "Nobody on the roster");
        assertSays(teacher.type("class scores"), "Ada Byron (02) 0", "Not joined: 王伟 (03), Eve (05)");
    }

    @Test
    void oneAddressCannotFillTheClass() {
        IntStream.range(0, 1_000).forEach(number -> keyOf("Student " + number));

        assertSays(phone("code", code, "name", "One more"), "all that one may bring");
        student("Ada");
    }

    @Test
    void tallyStaysUntilTheTeacherGoesOnAndAnOwnQuestionsAnswerIsProjected() {
        Client ada = student("Ada");
        teacher.after("lesson 1", "", "ask earliest", "");
        assertSays(teacher.console().course().page().orElseThrow().answer(), "Answer: 10:11:33.999");
        assertSays(board().summary(), "0 of 1 answered");

        ada.send("no");
        assertSays(board().summary(), "0 of 1 answered");
        teacher.after("");
        assertSays(board().summary(), "1 of them right");
        teacher.after("back");
        assertEquals("", board().summary());
    }

    @Test
    void answerThatIsSentAgainAfterItWasCountedIsNoError() {
        String key = keyOf("Ada");
        teacher.after("ask fires a,1000");
        phone("key", key, "serial", "1", "answer", "不会");
        assertSays(phone("key", key, "lang", "en"), "\"chosen\":1");
        teacher.after("");

        String state = phone("key", key, "serial", "1", "answer", "不会");
        assertFalse(state.contains("error"), state);
        assertSays(state, "Score: 1 of 1", "Does anything fire?");
    }

    @Test
    void questionWhoseInputHasBeenRunNoLongerCounts() {
        teacher.after("lesson 1", "", "ask watermark", "");
        assertSays(teacher.type("back"), "does not count again");

        teacher.after("", "0001,1538359892000");
        assertSays(teacher.type("back"), "does not count again");
    }
}
