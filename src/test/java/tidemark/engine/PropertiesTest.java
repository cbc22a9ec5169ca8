package tidemark.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tidemark.Given;
import tidemark.RandomScript;
import tidemark.analysis.Replay;
import tidemark.analysis.Run;
import tidemark.analysis.Summary;
import tidemark.console.Options;

/** What holds for every script. */
class PropertiesTest {
    private static void forRandomScripts(Consumer<RandomScript> property) {
        for (int seed = 0; seed < 400; seed++) {
            RandomScript script = RandomScript.of(seed);
            Assertions.assertAll(script.toString(), () -> property.accept(script));
        }
    }

    @Test
    void watermarkNeverFalls() {
        forRandomScripts(script -> {
            long last = Long.MIN_VALUE;
            for (Step step : script.run().steps()) {
                assertTrue(step.before().time() >= last
                        && step.watermark().time() >= step.before().time());
                last = step.watermark().time();
            }
        });
    }

    @Test
    void everyEventHasOneFateAndEveryAcceptedOneIsInAResult() {
        forRandomScripts(script -> {
            Given given = script.run();
            Summary summary = Replay.of(given.run()).summary();
            assertEquals(
                    script.inputs().stream().filter(line -> line.contains(",")).count(), summary.events());
            Settings settings = given.run().settings();
            if (settings.window() instanceof WindowAssigner.Tumbling
                    && given.steps().stream().anyMatch(step -> step.watermark().isEnd())) {
                var last = new HashMap<String, Long>();
                given.firings()
                        .forEach(firing -> last.put(
                                firing.key() + firing.window(), firing.state().count()));
                assertEquals(
                        summary.accepted(),
                        last.values().stream().mapToLong(count -> count).sum());
            }
        });
    }

    @Test
    void setAfterTheInputsEqualsSetBeforeThem() {
        forRandomScripts(script -> {
            // The inputs need their partitions, and the clock line must come first to set the start.
            Map<Boolean, List<String>> early = script.settings().stream()
                    .collect(Collectors.partitioningBy(line -> line.matches("(clock|set partitions) .*")));
            Given late = RandomScript.run(Stream.of(early.get(true), script.inputs(), early.get(false))
                    .flatMap(List::stream)
                    .toList());
            assertEquals("", late.stderr());
            assertEquals(script.run().steps(), late.steps());
        });
    }

    @Test
    void savedLiveRunReplaysToTheSameSteps(@TempDir Path folder) {
        Path file = folder.resolve("run.txt");
        forRandomScripts(script -> {
            var random = new Random(script.inputs().size());
            Given live = Given.live().show(Options.Show.NONE);
            script.settings().stream().skip(1).forEach(live::after);
            for (String line : script.inputs()) {
                live.pass(random.nextInt(700));
                live.after(line).after(line.equals("end") ? "" : "clock run");
            }
            live.pass(random.nextInt(3_000));
            live.after("save " + file + " --force");
            assertEquals(live.steps(), new Given().after("load " + file).steps());
        });
    }

    @Test
    void skippingQuietTicksChangesNothing() {
        forRandomScripts(script -> {
            Run run = script.run().run();
            var slow = new Engine(run.settings(), run.start(), Limits.LIVE_WINDOWS);
            for (Step step : run.steps()) {
                // Ticks are run here one by one, past the engine's own choice of which to run.
                for (long tick = slow.ticks().firstAfter(slow.clock());
                        tick <= step.clock() && !slow.hasEnded();
                        tick += run.settings().interval()) {
                    slow.onTick(tick);
                }
                if (step.input() instanceof Input.Wait || !step.isNumbered()) {
                    Input rest = step.isNumbered() ? new Input.Wait(step.clock() - slow.clock()) : step.input();
                    assertSameStep(slow.accept(rest), step);
                } else {
                    slow.accept(new Input.TimePasses(step.clock()));
                    assertSameStep(slow.accept(step.input()), step);
                }
            }
        });
    }

    private static void assertSameStep(Step same, Step step) {
        assertEquals(same.fired(), step.fired());
        assertEquals(same.forgotten(), step.forgotten());
        assertEquals(same.idled(), step.idled());
        assertEquals(same.watermark(), step.watermark());
        assertEquals(same.partitions(), step.partitions());
    }

    /** Taken one by one, these ticks would outlast any test run. */
    @ParameterizedTest
    @ValueSource(strings = {"time ingestion", "time processing", "emit periodic", "idleness 100d"})
    void longWaitCostsWhatHappensInIt(String setting) {
        var run = Given.given("set partitions 64", "set interval 1ms", "set " + setting, "a,1000");
        assertEquals(
                run.run().start() + Duration.ofDays(365_000).toMillis(),
                run.send("wait 365000d").clock());
    }
}
