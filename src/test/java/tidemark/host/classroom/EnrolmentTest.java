package tidemark.host.classroom;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static tidemark.Given.assertSays;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tidemark.host.grades.Grades;
import tidemark.host.grades.NumberedClass;
import tidemark.host.record.RosterFile;

class EnrolmentTest extends InAClass {
    private Path roster;

    @BeforeEach
    void writeRoster() throws IOException {
        roster = Files.writeString(folder.resolve("r.csv"), "id,name\n2024001,Ann Lee\n2024002,张伟\n2024003,张伟\n");
    }

    private String enrol() {
        return teacher.type("class students " + roster);
    }

    private String join(String name) {
        return phone("code", code, "name", name);
    }

    private void answer(String key, int serial, String answer) {
        assertSays(phone("key", key, "serial", "" + serial, "answer", answer), "Got it");
    }

    /** Each row's name, id and total. */
    private List<String> grades() {
        var grades = new Grades(
                RosterFile.read(roster.toString(), StandardCharsets.UTF_8),
                teacher.host().classroom().answers().lastClass().stream()
                        .map(last -> new NumberedClass(1, last))
                        .toList(),
                Map.of());
        return grades.rows().stream()
                .skip(1)
                .map(row -> row.get(0) + "," + row.get(1) + "," + row.get(row.size() - 1))
                .toList();
    }

    @Test
    void rosterStaysForTheNextClassUntilItIsDropped() {
        enrol();
        teacher.after("class off");
        openClass();
        assertSays(teacher.type("class"), "The roster has 3 students", "class students off");
        assertSays(join("Zed"), "Nobody on the roster");
        keyOf("2024001");

        assertSays(teacher.type("class students off"), "Anybody with the code");
        assertSays(join("Zed"), "key-");
        assertSays(join("ann lee"), "That name is taken");
        assertSays(teacher.type("class off", "class"), "Anybody with the code");
    }

    @Test
    void classThatOpensWithAnotherRosterSpeaksOnlyOfThatOne() throws IOException {
        enrol();
        teacher.after("class off");
        Files.writeString(roster, "Zed\n");

        String invitation = enrol();
        assertSays(invitation, "The class is open", "The roster has 1 student.");
        assertFalse(invitation.contains("3 students"), invitation);
    }

    @Test
    void idWithAnothersNameIsToldWhatToDo() {
        enrol();
        assertSays(join("2024002 Ann Lee"), "or the two together", "give only your name");
        assertSays(join("Ann Lee"), "\"name\":\"Ann Lee\"");
    }

    @Test
    void namesakeIsNamedWithTheIdAndCanBeCalledSo() {
        enrol();
        assertSays(join("2024002-张伟"), "\"name\":\"张伟 (2024002)\"");
        var other = new Client(true);
        assertSays(other.send("join " + code + " 2024003 张伟"), "Welcome, 张伟 (2024003)");
        assertSays(other.send("join " + code + " 张伟"), "already, as 张伟 (2024003)");
        assertSays(join("2024003"), "`class readmit 张伟 (2024003)`");

        assertSays(teacher.type("class remove 张伟"), "two in the class");
        assertSays(teacher.type("class readmit 张伟 (2024003)"), "join as 张伟 (2024003)");
        assertSays(join("张伟"), "Give your id");
        assertSays(join("张伟 (2024003)"), "key-");
        assertSays(teacher.type("class remove 张伟 (2024002)"), "张伟 (2024002) is out");
    }

    @ParameterizedTest
    @CsvSource({"张伟, 2024003", "2024001, Ann Lee", "Ann Lee, 2024001"})
    void strangerIsRemovedByTheNameThatIsListed(String stranger, String other) {
        String kept = keyOf(other);
        String removed = keyOf(stranger);
        assertSays(enrol(), "of their own on it: " + stranger + ".");

        teacher.after("class remove " + stranger);
        assertSays(phone("key", removed), "removed you");
        assertSays(phone("key", kept), "\"name\"");
    }

    @Test
    void matchedStudentStaysInAndHisAnswersCountForTheId() {
        String key = keyOf("张伟");
        teacher.after("ask fires a,1000");
        answer(key, 1, "no");
        teacher.after("");
        assertSays(enrol(), "`class match NAME = ID`");
        keyOf("2024002");

        assertSays(teacher.type("class match 张伟＝2024003"), "张伟 is now 张伟 (2024003)");
        assertSays(phone("key", key), "张伟 (2024003)", "Score: 1 of 1");
        assertEquals(List.of("Ann Lee,2024001,0", "张伟,2024002,0", "张伟,2024003,1"), grades());
    }

    @Test
    void oneWhoHasJoinedAgainByIdGetsHisEarlierAnswersAndKeepsHisLaterOnes() {
        String first = keyOf("张伟");
        teacher.after("ask fires a,1000");
        answer(first, 1, "no");
        teacher.after("", "ask fires a,2000");
        answer(first, 2, "yes");
        enrol();
        String second = keyOf("2024003");
        answer(second, 2, "no");
        teacher.after("");

        teacher.after("class match 张伟 = 2024003");
        assertSays(board().summary(), "1 of 1 answered, 1 of them right");
        assertSays(phone("key", second), "Score: 2 of 2");
        assertEquals(List.of("Ann Lee,2024001,0", "张伟,2024002,0", "张伟,2024003,2"), grades());
    }

    @ParameterizedTest
    @CsvSource({
        "Annie 2024001, as in `class match",
        "Annie =, as in `class match",
        "Zed = 2024001, nobody in the class is called Zed",
        "Annie = 2024009, nobody on the roster is called 2024009",
        "Annie = 张伟, Give the id",
        "Ann Lee = 2024002, two people on the roster"
    })
    void matchThatIsNotClearChangesNothing(String typed, String refusal) {
        List.of("Annie", "Ann Lee", "2024002").forEach(this::keyOf);
        assertSays(teacher.type("class match Annie = 2024001"), "has no roster");
        enrol();
        String before = teacher.type("class scores");

        assertSays(teacher.type("class match " + typed), refusal);
        assertEquals(before, teacher.type("class scores"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Mallory", "张伟", "Ann Lee"})
    void readmittedStrangerGetsThePlaceBackWithItsAnswers(String name) {
        keyOf("2024001");
        String key = keyOf(name);
        teacher.after("ask fires a,1000");
        answer(key, 1, "no");
        enrol();
        assertSays(join(name), "\"error\"");

        assertSays(teacher.type("class readmit " + name), "join as " + name + " gets");
        assertSays(join(name), "\"given\":\"no\"");
        assertSays(join(name), "\"error\"");
    }

    @Test
    void portMovesThePageOfAnOpenClass() {
        String key = keyOf("Ada");
        assertSays(teacher.type("class 8080"), "http://127.0.0.1:8080/", "join " + code);
        assertSays(board().toString(), "http://127.0.0.1:8080/");
        assertSays(phone("key", key), "Ada");
    }
}
