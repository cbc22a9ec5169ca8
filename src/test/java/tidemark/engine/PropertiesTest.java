package tidemark.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static tidemark.engine.Setting.ALLOWED_LATENESS;
import static tidemark.engine.Setting.EMIT;
import static tidemark.engine.Setting.GENERATOR;
import static tidemark.engine.Setting.IDLENESS;
import static tidemark.engine.Setting.INTERVAL;
import static tidemark.engine.Setting.MAX_OUT_OF_ORDERNESS;
import static tidemark.engine.Setting.PARTITIONS;
import static tidemark.engine.Setting.TIME;
import static tidemark.engine.Setting.WINDOW;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tidemark.engine.time.GeneratorKind;
import tidemark.engine.time.TimeCharacteristic;
import tidemark.engine.time.Watermark;
import tidemark.engine.time.WatermarkStrategy;
import tidemark.engine.window.WindowAssigner;

/** What holds for any settings and inputs. */
class PropertiesTest {
    private static final int RUNS = 1_000;

    @SafeVarargs
    private static <T> T pick(Random random, T... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static Settings settings(Random random) {
        return Settings.DEFAULTS
                .with(TIME, pick(random, TimeCharacteristic.values()))
                .with(
                        WINDOW,
                        pick(
                                random,
                                new WindowAssigner.Tumbling(700),
                                new WindowAssigner.Sliding(900, 300),
                                new WindowAssigner.Session(500)))
                .with(MAX_OUT_OF_ORDERNESS, pick(random, 0L, 400L))
                .with(ALLOWED_LATENESS, pick(random, 0L, 450L))
                .with(GENERATOR, pick(random, GeneratorKind.values()))
                .with(EMIT, pick(random, WatermarkStrategy.Emit.values()))
                .with(INTERVAL, pick(random, 50L, 200L, 330L))
                .with(PARTITIONS, pick(random, 1, 2, 3))
                .with(IDLENESS, pick(random, 0L, 1L, 200L, 500L));
    }

    private static Input input(Random random, int index) {
        Timestamp time = Timestamp.raw(200L * index - random.nextInt(1_500));
        return switch (random.nextInt(8)) {
            case 0, 1, 2 -> new Input.Wait(pick(random, 1L, 49L, 50L, 200L, 660L, 2_500L));
            case 3 -> new Input.ManualWatermark(time, Input.NO_PARTITION);
            default -> new Input.Event(pick(random, "a", "b"), time, null, Input.NO_PARTITION);
        };
    }

    @Test
    void watermarkNeverFalls() {
        for (int seed = 0; seed < RUNS; seed++) {
            var random = new Random(seed * 0x9E3779B97F4A7C15L);
            Engine engine = new Job(settings(random)).engine;
            for (int index = 0; index < 50; index++) {
                Watermark before = engine.watermark();
                assertFalse(before.isAbove(engine.accept(input(random, index)).watermark()), "seed " + seed);
            }
        }
    }

    /** The slow engine is given every tick by hand, past its own choice of which to run. */
    @Test
    void skippingQuietTicksChangesNothing() {
        for (int seed = 0; seed < RUNS; seed++) {
            var random = new Random(seed * 0x9E3779B97F4A7C15L);
            Settings settings = settings(random);
            Engine quick = new Job(settings, 134).engine;
            Engine slow = new Job(settings, 134).engine;
            for (int index = 0; index < 50; index++) {
                Input input = input(random, index);
                Step step = quick.accept(input);
                for (long tick = slow.ticks().firstAfter(slow.clock());
                        tick <= step.clock();
                        tick += settings.get(INTERVAL)) {
                    slow.onTick(tick);
                }
                Step same =
                        slow.accept(input instanceof Input.Wait ? new Input.Wait(step.clock() - slow.clock()) : input);
                assertEquals(outcome(same), outcome(step), "seed " + seed);
            }
        }
    }

    private static List<Object> outcome(Step step) {
        return List.of(step.fired(), step.forgotten(), step.idled(), step.watermark(), step.partitions());
    }

    /** Taken one by one, these ticks would outlast any test run. */
    @ParameterizedTest
    @CsvSource({
        "INGESTION, PER_EVENT, 0",
        "PROCESSING, PER_EVENT, 0",
        "EVENT, PERIODIC, 0",
        "EVENT, PER_EVENT, 8640000000"
    })
    void longWaitCostsWhatHappensInIt(TimeCharacteristic time, WatermarkStrategy.Emit emit, long idleness) {
        var job = new Job(Settings.DEFAULTS
                .with(PARTITIONS, 64)
                .with(INTERVAL, 1L)
                .with(TIME, time)
                .with(EMIT, emit)
                .with(IDLENESS, idleness));
        job.event("a", 1_000);
        long millennium = Duration.ofDays(365_000).toMillis();
        assertEquals(millennium, job.waitFor(millennium).clock());
    }
}
