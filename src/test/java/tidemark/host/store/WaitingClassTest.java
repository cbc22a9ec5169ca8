package tidemark.host.store;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static tidemark.Given.assertSays;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tidemark.Given;
import tidemark.data.JsonRow;

class WaitingClassTest {
    @TempDir
    Path folder;

    private Path state;
    private Given teacher;
    private String code;
    private String key;

    @BeforeEach
    void teach() throws IOException {
        state = Files.createDirectory(folder.resolve("my state"));
        teacher = start(false);
        code = teacher.type("class").replaceFirst("(?s).*join (\\d{6}) NAME.*", "$1");
        key = phone(teacher, Map.of("code", code, "name", "Ada")).text("key");
        teacher.after("lesson 1", "");
        phone(teacher, Map.of("key", key, "serial", "1", "answer", "no"));
        teacher.after("", "mine,10:11:25");
    }

    private Given start(boolean resume) {
        Given console = Given.live().withPorts();
        // The files have the machine's time.
        console.pass(System.currentTimeMillis() - Given.REAL_START);
        console.printedBy(() -> console.host().keepJournal(state, resume));
        return console;
    }

    /** Ends every console as a kill does, which leaves the files without their locks, and lets time pass. */
    private void killAllAndWait(Duration time) throws IOException {
        Path next = state.resolveSibling(state.getFileName() + "+");
        try (Stream<Path> files = Files.walk(state)) {
            for (Path file : files.toList()) {
                Path copy = Files.copy(file, next.resolve(state.relativize(file)));
                Files.setLastModifiedTime(
                        copy,
                        FileTime.from(
                                Files.getLastModifiedTime(file).toInstant().minus(time)));
            }
        }
        state = next;
    }

    private Given restart(boolean resume) throws IOException {
        killAllAndWait(Duration.ofMinutes(1));
        return start(resume);
    }

    private static JsonRow phone(Given console, Map<String, String> fields) {
        return JsonRow.parse(
                console.host().classroom().page().handle("192.0.2.9", fields).toString());
    }

    private void assertGoesOn(Given resumed) {
        assertSays(resumed.stdout(), "join " + code, "3/6");
        assertEquals(teacher.placements(), resumed.placements());
        assertEquals("Ada", phone(resumed, Map.of("key", key)).text("name"));
        assertSays(resumed.type("class scores"), "Ada 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"help", "a,1000", "lesson 2", "practice"})
    void plainStartTellsOfTheClassAndDoesNotHideIt(String line) throws IOException {
        assertSays(restart(false).after(line).stderr(), code + " was left open", "--resume");
        assertGoesOn(restart(true));
    }

    @Test
    void consoleBesideTheClassIsToldNothingAndDoesNotHideIt() throws IOException {
        assertEquals("", start(false).after("a,1000").stderr());
        assertGoesOn(restart(true));
    }

    @Test
    void laterRunIsNamedAndLoads() throws IOException {
        Given other = restart(false).after("later,1000");
        Given resumed = restart(true);
        resumed.after(resumed.stdout().replaceFirst("(?s).*opens that run:\\s*(load [^\n]*).*", "$1"));
        assertEquals(other.placements(), resumed.placements());
    }

    @Test
    void laterRunsDoNotCrowdOutTheJournalOfTheClass() throws IOException {
        Given other = restart(false);
        IntStream.range(0, 55).forEach(run -> other.after("a,1000").after("reset"));
        assertGoesOn(restart(true));
    }

    @Test
    void classBehindANewerOneIsResumedWhenThatIsClosed() throws IOException {
        restart(false).after("class");
        assertSays(restart(true).after("class off").stderr(), code + ", was left open too", "`class off`");
        assertGoesOn(restart(true));
    }

    @ParameterizedTest
    @CsvSource({"23, true", "25, false"})
    void classWaitsForADay(int hours, boolean waits) throws IOException {
        killAllAndWait(Duration.ofHours(hours));
        assertEquals(waits, start(false).after("later,1000").stderr().contains(code));
        assertEquals(waits, restart(true).host().classroom().isOpen());
    }

    @Test
    void closedClassDoesNotWait() throws IOException {
        teacher.after("class off");
        Given other = restart(false).after("later,1000");
        Given resumed = restart(true);
        assertEquals("", other.stderr());
        assertEquals(other.placements(), resumed.placements());
        assertFalse(resumed.host().classroom().isOpen());
    }

    @Test
    void rosterOfAClosedClassIsResumed() throws IOException {
        teacher.after("class students " + Files.writeString(folder.resolve("r.txt"), "Ada\nBob\n"), "class off");
        assertSays(restart(true).type("class"), "The roster has 2 students");
    }
}
