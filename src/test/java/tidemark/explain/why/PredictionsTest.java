package tidemark.explain.why;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tidemark.engine.Setting.IDLENESS;
import static tidemark.engine.Setting.PARTITIONS;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tidemark.Given;
import tidemark.Play;
import tidemark.Seeds;
import tidemark.engine.Engine;
import tidemark.engine.Input;
import tidemark.engine.Step;
import tidemark.engine.Timestamp;
import tidemark.engine.time.WatermarkHold;
import tidemark.engine.time.WatermarkStrategy;
import tidemark.engine.window.WaitsFor;
import tidemark.explain.trial.Remedy;
import tidemark.run.Replay;
import tidemark.run.Run;

/** Takes what {@code why}, {@code windows} and the table predict as values, and plays them. */
class PredictionsTest {
    private static final int SCRIPTS = 1_500;

    @Test
    void everyWindowWaitsForWhatItIsSaidTo() {
        var seen = EnumSet.noneOf(WaitsFor.Reason.class);
        Play.eachRun(SCRIPTS, given -> {
            Engine engine = Replay.of(given.run()).engine();
            given.after("windows all");
            Stream.concat(
                            engine.windows().kept().limit(3),
                            engine.windows().open().limit(5))
                    .forEach(window -> {
                        seen.add(engine.forecast().waitsFor(window).reason());
                        Play.check(engine.forecast().waitsFor(window), window, given.run());
                    });
        });
        assertEquals(EnumSet.complementOf(EnumSet.of(WaitsFor.Reason.NO_WATERMARK_TO_COME)), seen);
    }

    @Test
    void movingThePartitionsThatAreBlamedFreesTheWatermarkAndNoFewerDo() {
        var seen = EnumSet.noneOf(WatermarkHold.Reason.class);
        Play.eachRun(SCRIPTS, given -> {
            Run run = given.run();
            Engine engine = Replay.of(run).engine();
            if (!run.settings().usesEventTimes() || engine.hasEnded()) {
                return;
            }
            long next =
                    engine.watermark().isNone() ? -100_000 : engine.watermark().time() + 1;
            for (long time : engine.watermark().isEnd() ? List.of(0L) : List.of(next, next + 2_000)) {
                WatermarkHold hold = engine.forecast().holdBefore(time);
                seen.add(hold.reason());
                List<Integer> toMove = hold.needsInput() ? hold.partitions() : List.of();
                assertTrue(Play.afterMoving(toMove, time, run).hasReached(time), hold::toString);
                for (int spared : run.settings().isDefault(IDLENESS) ? hold.blamed() : List.<Integer>of()) {
                    List<Integer> fewer =
                            toMove.stream().filter(each -> each != spared).toList();
                    assertFalse(Play.afterMoving(fewer, time, run).hasReached(time), hold::toString);
                }
            }
        });
        assertEquals(EnumSet.allOf(WatermarkHold.Reason.class), seen);
    }

    @Test
    void linesThatWhyPrintsFireTheWindowAndOneMillisecondLessDoesNot() {
        var advised = new AtomicInteger();
        Play.eachRun(SCRIPTS, given -> {
            Run run = given.run();
            Waiting waiting = Waiting.of(Replay.of(run), false).orElse(null);
            String answer = given.type("why");
            if (waiting == null || waiting.advice().isEmpty()) {
                return;
            }
            advised.incrementAndGet();
            Predicate<List<Step>> fires = steps -> Play.fires(waiting.window(), steps);
            checkAdvice(waiting, run, fires, answer);
            if (!run.hasTimers()) {
                List<String> lines = answer.lines().toList();
                given.after(lines.subList(lines.size() - waiting.advice().size(), lines.size())
                        .toArray(String[]::new));
                assertTrue(
                        fires.test(given.steps().stream()
                                .filter(step -> step.number() > run.size())
                                .toList()),
                        answer);
            }
        });
        assertTrue(advised.get() > Seeds.share(SCRIPTS / 2));
    }

    @Test
    void soDoThoseForATimer() {
        var advised = new AtomicInteger();
        Play.eachRun(SCRIPTS, given -> {
            Run run = given.run();
            Replay replay = Replay.of(run);
            for (long time : replay.engine().timers().stream().limit(1).toList()) {
                Waiting waiting = Waiting.ofTimer(time, replay, false);
                Predicate<List<Step>> fires = steps ->
                        steps.stream().flatMap(step -> step.timers().stream()).anyMatch(timer -> timer.time() == time);
                if (!waiting.advice().isEmpty()) {
                    advised.incrementAndGet();
                    checkAdvice(waiting, run, fires, given.type("why"));
                } else if (!run.hasEnded()) {
                    assertFalse(fires.test(Play.steps(run, List.of(new Input.End()))));
                }
            }
        });
        assertTrue(advised.get() > Seeds.share(SCRIPTS / 10));
    }

    private static void checkAdvice(Waiting waiting, Run run, Predicate<List<Step>> fires, String answer) {
        List<Input> advice = waiting.advice();
        assertTrue(fires.test(Play.steps(run, advice)), answer);
        if (waiting.due().isEmpty()) {
            assertFalse(fires.test(Play.steps(run, advice.subList(1, advice.size()))), answer);
            return;
        }
        assertTrue(!waiting.isEarliest() || !fires.test(Play.steps(run, oneLess(advice, run))), answer);
        if (run.settings().get(PARTITIONS) == 1
                && run.settings().windowRules().hasDefaultTrigger()
                && waiting.due().get().time() > 0) {
            assertTrue(waiting.isEarliest() || !run.settings().usesEventTimes(), answer);
        }
        long byItself = waiting.byItself().orElse(Duration.ofDays(365).toMillis());
        assertEquals(
                waiting.byItself().isPresent(), fires.test(Play.steps(run, List.of(new Input.Wait(byItself)))), answer);
        assertFalse(fires.test(Play.steps(run, List.of(new Input.Wait(byItself - 1)))), answer);
    }

    private static List<Input> oneLess(List<Input> advice, Run run) {

        Function<Timestamp, Timestamp> earlier =
                time -> Timestamp.instant(run.settings().millis(time) - 1);
        var inputs = new ArrayList<Input>();
        for (Input input : advice) {
            if (input instanceof Input.Event event) {
                inputs.add(new Input.Event(event.key(), earlier.apply(event.time()), null, event.partition()));
            } else if (input instanceof Input.ManualWatermark manual) {
                inputs.add(new Input.ManualWatermark(earlier.apply(manual.time()), manual.partition()));
            } else {
                boolean isWhatCounts = advice.size() == 1 || !run.settings().usesEventTimes();
                inputs.add(
                        isWhatCounts && inputs.size() == advice.size() - 1
                                ? new Input.Wait(input.duration() - 1)
                                : input);
            }
        }
        return inputs;
    }

    @Test
    void remedyKeepsItsEventAndOneMillisecondLessDoesNot() {
        var remedies = new AtomicInteger();
        Play.eachRun(SCRIPTS / 3, given -> {
            for (Step step :
                    given.steps().stream().filter(Step::isLost).limit(2).toList()) {
                for (Remedy remedy : Explanation.of(given.run(), step.number())
                        .loss()
                        .orElseThrow()
                        .remedies()) {
                    remedies.incrementAndGet();
                    assertFalse(Given.stepOf(given.run().with(remedy.setting(), remedy.value()), step.number())
                            .isLost());
                    assertTrue(remedy.value() == 0
                            || Given.stepOf(given.run().with(remedy.setting(), remedy.value() - 1), step.number())
                                    .isLost());
                }
            }
        });
        assertTrue(remedies.get() > Seeds.share(SCRIPTS / 6));
    }

    /** No partition is named that is not there, and no watermark is ahead of the clock that makes it. */
    @Test
    void everyStepIsExplained() {
        Play.eachRun(SCRIPTS / 5, given -> {
            for (int step = 1; step <= given.run().size(); step++) {
                String answer = given.type("why " + step);
                assertFalse(answer.matches("(?s).*@(?!\\d).*"), answer);
            }
            given.after("table all", "late all", "timeline");
            if (given.run().settings().strategy().origin() == WatermarkStrategy.Origin.CLOCK) {
                given.steps()
                        .forEach(step -> assertTrue(
                                step.watermark().isEnd() || step.watermark().time() <= step.clock()));
            }
        });
    }
}
