package tidemark.console;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tidemark.Given.assertSays;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tidemark.Given;
import tidemark.course.lesson.LessonScore;
import tidemark.course.lesson.ScoreStore;
import tidemark.course.question.Question;
import tidemark.script.Samples;
import tidemark.text.Language;
import tidemark.text.Messages;

/** The core on a host that gives it nothing but seeds. */
class BareHostTest {
    private static Given bare() {
        return Given.live().on(() -> 41);
    }

    static List<String> lessons() {
        return Samples.lessons();
    }

    /** Takes a lesson or a round to its end, with the right answer to each question, and returns what was printed. */
    private static String takeThrough(Given console, String start) {
        var printed = new StringBuilder(console.type(start));
        while (!printed.toString().matches("(?s).*That is the (end|round).*")) {
            Question question = console.console()
                    .course()
                    .asked()
                    .flatMap(asked -> asked.question())
                    .orElse(null);
            String next = question == null
                    ? "next"
                    : "answer " + question.spell(question.answer(), new Messages(Language.EN));
            printed.append(console.type(next));
            assertFalse(console.console().hasRefused(), console::stderr);
        }
        return printed.toString();
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void lessonGoesAsInTheJavaProgram(String lesson) {
        assertEquals(takeThrough(Given.live(), "lesson " + lesson), takeThrough(bare(), "lesson " + lesson));
    }

    @Test
    void practiceTakesItsSeedFromTheHost() {
        String round = takeThrough(bare(), "practice");
        assertSays(round, "practice seed 42", "10 of 10");
        assertEquals(takeThrough(Given.live(), "practice seed 42"), round);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "samples",
                "load article-late|why|why 5|doctor|compare window 3s 10s|tune|timeline|code|undo",
                "job|.assignTimestampsAndWatermarks(WatermarkStrategy.forBoundedOutOfOrderness(Duration.ofSeconds(7)))"
                        + "|.window(TumblingEventTimeWindows.of(Duration.ofSeconds(9)))|.|set",
                "job WatermarkStrategy.forBoundedOutOfOrderness(Duration.ofSeconds(7))|set",
                "a,1000|ask fires|yes|a,20000"
            })
    void commandsGiveWhatTheJavaProgramGives(String lines) {
        Given bare = bare();
        Given java = Given.live();
        for (String line : lines.split("\\|", -1)) {
            assertEquals(java.type(line), bare.type(line), line);
        }
        assertFalse(bare.stdout().isEmpty());
        assertFalse(bare.console().hasRefused(), bare::stderr);
    }

    @Test
    void scoresGoToTheHostAndComeBackFromIt() {
        var store = new ScoreStore.InMemory();
        var host = new Host() {
            @Override
            public long newSeed() {
                return 0;
            }

            @Override
            public ScoreStore scores() {
                return store;
            }
        };
        Given first = Given.live().on(host);
        takeThrough(first, "lesson 1");
        takeThrough(first, "lesson 1");

        assertEquals(
                List.of("01-first-window"),
                store.all().stream().map(LessonScore::lesson).toList());
        assertTrue(store.all().get(0).right() > 0);
        assertEquals(first.type("lesson"), Given.live().on(host).type("lesson"));
        assertNotEquals(first.type("lesson"), bare().type("lesson"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"save run.txt", "export html run.html", "web", "class", "join 123456 Ada"})
    void commandOfAnotherHostIsRefusedWithWhereToFindIt(String line) {
        String word = line.split(" ", 2)[0];
        Given english = bare().after("a,1000");
        assertSays(english.type(line), word + " is not in this console", "java -jar tidemark.jar");
        assertTrue(english.console().hasRefused());
        assertSays(bare().language(Language.ZH).type(line), "这个控制台里没有 " + word, "java -jar tidemark.jar");
    }

    @ParameterizedTest
    @ValueSource(strings = {"load", "lesson", "job"})
    void fileIsRefusedThoughThisMachineHasIt(String command, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("own.txt"), "b,2000\n");
        Given console = bare().after("a,1000");
        assertSays(console.type(command + " " + file), "has only the samples", "The Java program opens files");
        assertEquals(
                List.of("a"), console.run().events().map(event -> event.key()).toList());
    }

    @Test
    void mistypedSampleIsSuggested() {
        assertSays(bare().type("load artcle"), "Did you mean article?");
    }
}
