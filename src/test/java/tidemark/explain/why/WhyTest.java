package tidemark.explain.why;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tidemark.Given.assertSays;
import static tidemark.Given.given;
import static tidemark.engine.Setting.ALLOWED_LATENESS;
import static tidemark.engine.Setting.GENERATOR;
import static tidemark.engine.Setting.MAX_OUT_OF_ORDERNESS;
import static tidemark.engine.Setting.UNIT;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tidemark.Given;
import tidemark.RandomScript;
import tidemark.engine.EpochUnit;
import tidemark.engine.Input;
import tidemark.engine.Settings;
import tidemark.engine.Step;
import tidemark.engine.Timestamp;
import tidemark.engine.limit.Limits;
import tidemark.engine.time.Due;
import tidemark.engine.time.Generator;
import tidemark.explain.trial.Remedy;
import tidemark.run.Replay;
import tidemark.run.Run;
import tidemark.text.Language;
import tidemark.text.Text;

class WhyTest {
    private static final String[] FIRST_THREE = {"0001,1538359882000", "0001,1538359886000", "0001,1538359892000"};

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            set generator classic | 0001,1538359893999
            set generator bounded | 0001,1538359894000
            set generator manual  | watermark 1538359883999
            set emit periodic     | 0001,1538359893999;wait 200ms
            set partitions 2      | @1 0001,1538359893999;@2 0001,1538359893999
            set time processing   | wait 3s
            set time ingestion    | wait 3s
            """)
    void answerEndsWithTheLinesToPaste(String setting, String lines) {
        String answer = given(FIRST_THREE).after(setting).type("why");
        assertTrue(answer.endsWith(":\n" + lines.replace(';', '\n') + "\n"), answer);
    }

    @Test
    void adviceFiresTheWindowAndOneMillisecondLessDoesNot() {
        int advised = 0;
        for (int seed = 0; seed < 1_500; seed++) {
            RandomScript script = RandomScript.any(seed);
            List<String> lines = script.lines().stream()
                    .filter(line -> !line.matches("end|timer .*"))
                    .toList();
            Given given = RandomScript.run(lines);
            Run run = given.run();
            Waiting waiting = Waiting.of(Replay.of(run), false).orElse(null);
            if (waiting == null || waiting.advice().isEmpty()) {
                continue;
            }
            advised++;
            List<String> printed = given.type("why").lines().toList();
            given.after(printed.subList(printed.size() - waiting.advice().size(), printed.size())
                    .toArray(String[]::new));
            String about = script + "\n" + String.join("\n", printed);
            assertTrue(fires(given.run(), run.size(), waiting), about);

            if (waiting.due() == null) {
                assertFalse(fires(given.run().first(given.run().size() - 1), run.size(), waiting), about);
            } else if (isExact(run.settings(), waiting.due())) {
                assertFalse(fires(withOneLess(run, waiting.advice()), run.size(), waiting), about);
            }
        }
        assertTrue(advised > 1_000);
    }

    @Test
    void adviceFiresTheTimer() {
        int advised = 0;
        for (int seed = 0; seed < 500; seed++) {
            Given given = RandomScript.run(RandomScript.withMore(seed).lines().stream()
                    .filter(line -> !line.equals("end"))
                    .toList());
            Replay replay = Replay.of(given.run());
            for (long time : replay.engine().timers().stream().limit(1).toList()) {
                List<Input> advice = Waiting.ofTimer(time, replay, false).advice();
                advice.forEach(replay::append);
                advised += advice.isEmpty() ? 0 : 1;
                assertEquals(advice.isEmpty(), replay.engine().timers().contains(time), "seed " + seed);
            }
        }
        assertTrue(advised > 200, "only " + advised);
    }

    /** The classic max starts at 0, so before the epoch any event is enough. And a session that grows may fire early. */
    private static boolean isExact(Settings settings, Due due) {
        return (due.time() >= 0 || settings.get(GENERATOR) != Generator.CLASSIC)
                && (!settings.windowing().merges() || settings.windowing().hasDefaultTrigger());
    }

    private static Run withOneLess(Run run, List<Input> advice) {
        Replay replay = Replay.of(run);
        EpochUnit unit = run.settings().get(UNIT);
        boolean onlyWaitCounts = !run.settings().usesEventTimes() || advice.size() == 1;
        for (int i = 0; i < advice.size(); i++) {
            Input input = advice.get(i);
            if (input instanceof Input.Event event) {
                input = new Input.Event(
                        event.key(), Timestamp.instant(event.time().millis(unit) - 1), null, event.partition());
            } else if (input instanceof Input.ManualWatermark manual) {
                input = new Input.ManualWatermark(
                        Timestamp.instant(manual.time().millis(unit) - 1), manual.partition());
            } else if (input instanceof Input.Wait wait && onlyWaitCounts && i == advice.size() - 1) {
                input = new Input.Wait(wait.duration() - 1);
            }
            replay.append(input);
        }
        return replay.run();
    }

    private static boolean fires(Run run, int after, Waiting waiting) {
        return StreamSupport.stream(run.steps().spliterator(), false)
                .filter(step -> step.number() > after)
                .flatMap(step -> step.fired().stream())
                .anyMatch(firing -> firing.key().equals(waiting.window().key())
                        && firing.window().start() <= waiting.window().window().start()
                        && firing.window().end() >= waiting.window().window().end());
    }

    @Test
    void smallestRemediesKeepALostEventAndOneMillisecondLessDoesNot() {
        int lost = 0;
        for (int seed = 0; seed < 200; seed++) {
            Given given = RandomScript.of(seed).run();
            for (Step step : given.steps()) {
                if (step.placement() != null && step.placement().isLost()) {
                    lost++;
                    Explanation why = Explanation.of(given.run(), step.number());
                    List<Remedy> remedies = why.loss().orElseThrow().remedies();
                    assertEquals(ALLOWED_LATENESS, remedies.get(0).setting());
                    for (Remedy remedy : remedies) {
                        assertFalse(Given.stepOf(given.run().with(remedy.setting(), remedy.value()), step.number())
                                .isLost());
                        assertTrue(Given.stepOf(given.run().with(remedy.setting(), remedy.value() - 1), step.number())
                                .isLost());
                    }
                    Run longest = given.run().with(MAX_OUT_OF_ORDERNESS, Limits.DURATION);
                    assertTrue(remedies.size() == 2
                            || Given.stepOf(longest, step.number()).isLost());
                }
            }
        }
        assertTrue(lost > 100);
    }

    @Test
    void everyAnswerFitsTheScreenForAnyRun() {
        for (int seed = 0; seed < 150; seed++) {
            for (Language language : Language.values()) {
                var given = new Given().language(language);
                given.file("random.txt", RandomScript.any(seed).toString());
                IntStream.rangeClosed(1, given.run().size()).forEach(step -> given.after("why " + step));
                given.after(
                        "why",
                        "doctor",
                        "timeline",
                        "timeline 2 9",
                        "tune 90",
                        "windows",
                        "late",
                        given.run().settings().isSql()
                                ? "compare maxOutOfOrderness 0 1h"
                                : "compare allowedLateness 0 1s 1m");
                given.stdout().lines().forEach(line -> assertTrue(Text.widthOf(line) <= 80, line));
            }
        }
    }

    @Test
    void lostEventIsExplainedWithItsNumbers() {
        assertSays(
                given("load article-late").type("why 3"),
                "It met the watermark 10:11:33.000",
                "reaches 10:11:32.999",
                "at step 2",
                "set maxOutOfOrderness 10.002s",
                "set allowedLateness 2ms");
    }

    @Test
    void wildTimeIsNamedAndGetsNoBoundOfYears() {
        var run = given("a,1538359882000", "a,0", "a,1538359884000", "a,1569895882000", "a,1538359886000");
        assertSays(run.type("why 2"), "before the other events", "wrong time");
        assertSays(run.type("why 5"), "first at step 4", "wrong time");
        assertFalse(run.type("why 2", "why 5").contains("set maxOutOfOrderness"));
    }

    @Test
    void pipedEventIsSavedByTheMissingTick() {
        assertSays(given("load article-late", "set emit periodic").type("why 3"), "Had a tick come just before it");
    }
}
