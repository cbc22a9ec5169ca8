package tidemark.course;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tidemark.Given.assertSays;
import static tidemark.Given.given;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tidemark.Given;
import tidemark.engine.Step;
import tidemark.script.Source;

class CourseTest {
    @TempDir
    Path folder;

    private Given console(String state, boolean resume) {
        Given console = Given.live();
        console.printedBy(() -> console.host().keepJournal(folder.resolve(state), resume));
        return console;
    }

    /** As after a kill: the files, without their locks. */
    private Given resumed(String state) throws IOException {
        try (Stream<Path> files = Files.walk(folder.resolve(state))) {
            for (Path file : files.toList()) {
                Files.copy(
                        file,
                        folder.resolve(state + "+")
                                .resolve(folder.resolve(state).relativize(file)),
                        StandardCopyOption.COPY_ATTRIBUTES);
            }
        }
        return console(state + "+", true);
    }

    private List<String> exported(Given console) throws IOException {
        console.type("export answers --force " + folder.resolve("answers.csv"));
        return Files.readAllLines(folder.resolve("answers.csv"));
    }

    @Test
    void answerIsMarkedThenThePageTurnsAndTheLessonEndsWithAScore() {
        Given console = console("state", false).after("lesson 1", "");
        assertEquals("yes/no", console.console().course().answerForm());
        assertEquals(
                List.of("Right: no.", "", "── 3/6 ──"),
                console.type("不会").strip().lines().limit(3).toList());
        assertSays(console.type("watermark 10:11:32"), "Not quite", "4/6");
        assertEquals(3, console.run().size());
        assertSays(console.type("banana"), "costs no try");
        assertSays(console.type("answer [10:11:33, 10:11:36)", "yes, because of the watermark"), "Score: 3 of 4.");
        assertSays(console("state", false).type("lesson"), "01-first-window done, 3 of 4");
    }

    @Test
    void secondTryAfterGoingBackDoesNotCount() {
        assertSays(Given.live().type("lesson 1", "", "yes", "back", "no", "", "", ""), "Score: 0 of 4.");
    }

    @Test
    void eventsAndCommandsStillWorkWhileAQuestionIsOpen() {
        Given console = Given.live().after("lesson 1", "", "no,10:11:23", "windows");
        assertEquals("no", console.placements().get(1).event().key());
        assertSays(console.type("set maxOutOfOrderness 0", "yes"), "Right: yes.");
    }

    @Test
    void authorsWordingIsUsedInEitherLanguageAndTheLanguageCanBeSwitched() throws IOException {
        Path file = Files.writeString(
                folder.resolve("mine.txt"),
                "a,20000\nask fate: Is it safe, 100?\nask.zh 它安全吗？\na,1000\nask earliest\n");
        Given console = Given.live();
        assertSays(console.type("lesson " + file, ""), "Is it safe, 100? (accepted/dropped/side-output)");
        assertSays(console.type("lang zh"), "已切换", "它安全吗？");
        assertSays(console.type("dropped", "30999"), "答对了", "得分：2/2");
    }

    @Test
    void teacherAsksAboutTheNextInputOrNamesIt() {
        Given console = Given.live().after("a,10:00:01", "ask watermark", "answer 10:00:10");
        assertSays(console.type("a,10:00:20"), "Right: 10:00:10.000.");
        assertSays(console.type("ask fate a,10:00:02"), "Next comes `a,10:00:02`");
        assertSays(console.type(""), "DROPPED", "Answer: dropped.");
        assertSays(console.type("ask earliest", "10:00:31"), "Right: 10:00:31.000 counts", "Here it is 10:00:30.999.");
        assertSays(console.type("end", "ask earliest"), "takes an open window");
    }

    @Test
    void scriptThatIsPipedInStillRunsItsWatermarks() {
        Given console = Given.live();
        console.from(
                Source.piped("stdin"),
                "set generator manual",
                "a,1000",
                "ask watermark",
                "",
                "watermark 5000",
                "expect fired 1");
        assertFalse(console.console().hasRefused(), console::stderr);
        assertEquals(2, console.run().size());
    }

    @Test
    void newCommandsAreStillKeysWhereSpacesSeparateFields() {
        Given console = Given.live().after("set separator space");
        console.from(Source.client("nc", true), "join 1000", "answer 2000", "class 3000");
        assertEquals(3, console.placements().size());
    }

    @Test
    void resumeReturnsToThePageWithTheAnswersAndTheTeachersChange() throws IOException {
        List<Step> steps = console("state", false)
                .after("lesson 1", "", "no", "b,10:11:25")
                .steps();
        Given resumed = resumed("state");
        assertSays(resumed.stdout(), "3/6", "What will the watermark be?");
        assertEquals(steps, resumed.steps());
        assertSays(resumed.type("10:11:22", "", "yes"), "Score: 3 of 4.");
        assertEquals(4, exported(resumed).size());
    }

    @Test
    void resumeOnALessonsFirstPageLeavesAnOlderRunOnDisk() throws IOException {
        console("state", false).after("mine,1000").after("lesson 2");
        Given resumed = resumed("state");
        assertSays(resumed.stdout(), "1/6");
        resumed.after("");
        assertEquals(2, folder.resolve("state+/journals").toFile().list().length);
    }

    @ParameterizedTest
    @CsvSource({"ask watermark, 10:11:16", "ask earliest, 10:11:33.999"})
    void resumeReturnsToTheTeachersQuestionInsideTheLesson(String ask, String answer) throws IOException {
        console("state", false).after("lesson 1", "", ask);
        assertSays(resumed("state").type("lang zh", "lang en", answer, ""), "Right: " + answer, "3/6");
    }

    @Test
    void resumeLeavesTheLessonOfAConsoleThatIsStillAtWork() {
        console("state", false).after("mine,1000").after("lesson 1", "");
        Given second = console("state", true);
        assertFalse(second.console().course().isOpen());
        assertEquals("mine", second.placements().get(0).event().key());
    }

    @Test
    void resumeReturnsToAPracticeRound() throws IOException {
        Given first = console("state", false).after("practice firing seed 3", "");
        Given resumed = resumed("state");
        assertEquals(first.steps(), resumed.steps());
        assertEquals(first.type(""), resumed.type(""));
    }

    @Test
    void answersOfFormat1Open() throws IOException {
        Files.createDirectories(folder.resolve("old/answers"));
        Files.copy(
                Path.of("src/test/resources/stored/answers-1.jsonl"),
                folder.resolve("old/answers/c0123456789abcdef.jsonl"));
        Files.copy(Path.of("src/test/resources/stored/scores-1.jsonl"), folder.resolve("old/scores.jsonl"));
        Given resumed = console("old", true);
        assertSays(resumed.stdout(), "An event that comes out of order");
        assertSays(resumed.type("lesson"), "done, 1 of 4");
        assertTrue(
                exported(resumed).contains("Ada,01-first-window page 2,yes,false,fires,no,no-bound,1,,class 686095,"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"watermark", "lateness", "idleness", "restarts", "joins", "kafka streams", "spark"})
    void helpExplainsTheIdeas(String idea) {
        assertSays(
                given().type("help " + idea).toLowerCase(Locale.ROOT), idea.replaceFirst("(s|ness)$", ""), "watermark");
    }

    @Test
    void clearDoesNotSuggestReset() {
        assertSays(given().type("clear"), "Ctrl-L");
    }

    @Test
    void classWithoutARunIsResumedWithoutAnOlderOneAndWithItsProjector() throws IOException {
        Given first = Given.live().withPorts();
        first.host().keepJournal(folder.resolve("state"), false);
        first.after("secret,1000", "reset");
        first.host().onProjector(4_711);
        first.after("class");

        Given resumed = resumed("state");
        assertEquals(0, resumed.run().size());
        assertEquals(4_711, resumed.host().lastProjectorPort());
    }
}
