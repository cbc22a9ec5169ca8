package tidemark.engine.time;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tidemark.engine.Setting.GENERATOR;
import static tidemark.engine.Setting.PARTITIONS;
import static tidemark.engine.Setting.ROUTE;
import static tidemark.engine.Setting.TIME;
import static tidemark.engine.Setting.TRANSIT;
import static tidemark.engine.Setting.WINDOW;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tidemark.engine.Input;
import tidemark.engine.Job;
import tidemark.engine.Setting;
import tidemark.engine.Settings;
import tidemark.engine.Step;
import tidemark.engine.Timestamp;
import tidemark.engine.window.Firing;
import tidemark.engine.window.WindowAssigner;

/** The rules that Flink's harness cannot vouch for: the clock, ingestion time, transit and routes. */
class TimeTest {
    @Test
    void classicMaxStartsAtZeroAndBoundedDoesNot() {
        assertEquals(
                new Derivation(WatermarkStrategy.Origin.MAX_TIMESTAMP, 0, 10_000, 0, new Watermark(-10_000)),
                new Job(Settings.DEFAULTS).event("a", -5_000).placement().derivation());
        assertEquals(
                new Derivation(WatermarkStrategy.Origin.MAX_TIMESTAMP, -5_000, 10_000, 1, new Watermark(-15_001)),
                new Job(Settings.DEFAULTS.with(GENERATOR, GeneratorKind.BOUNDED))
                        .event("a", -5_000)
                        .placement()
                        .derivation());
    }

    @ParameterizedTest
    @CsvSource({"EVENT, 1000", "INGESTION, 60000", "PROCESSING, 61000"})
    void oneLogLineLandsInThreeWindows(TimeCharacteristic time, long start) {
        var job = new Job(
                Settings.DEFAULTS
                        .with(TIME, time)
                        .with(WINDOW, new WindowAssigner.Tumbling(1_000))
                        .with(TRANSIT, 998L),
                60_102);
        assertEquals(start, job.event("log", 1_134).placement().last().window().start());
    }

    @Test
    void processingTimeWindowFiresWhenTheClockReachesItsEnd() {
        var job = new Job(Settings.DEFAULTS.with(TIME, TimeCharacteristic.PROCESSING));
        assertEquals(
                new Due(TimeDomain.PROCESSING_TIME, 3_000),
                job.event("a", 1).placement().last().due());
        assertEquals(List.of(), Job.fired(job.waitFor(2_999)));
        job.event("a", 2);
        assertEquals(2, job.waitFor(1).fired().get(0).state().count());
    }

    @Test
    void ingestionWatermarkIsTheTickRoundedDown() {
        var job = new Job(Settings.DEFAULTS.with(TIME, TimeCharacteristic.INGESTION), 134);
        job.event("a", 1);
        assertTrue(job.waitFor(199).watermark().isNone());
        assertEquals(200, job.waitFor(1).watermark().time());
        assertEquals(
                200,
                job.engine
                        .accept(new Input.ManualWatermark(Timestamp.raw(9_000), Input.NO_PARTITION))
                        .watermark()
                        .time());
        Step passage = job.engine.accept(new Input.TimePasses(3_600_000));
        Firing firing = passage.fired().get(0);
        assertEquals(firing.watermark(), passage.watermark());
        assertEquals(
                List.of(3_134L, 3_000L, 1L),
                List.of(
                        passage.clock(),
                        firing.watermark().time(),
                        firing.state().min()));
    }

    @ParameterizedTest
    @CsvSource({"ROUND_ROBIN, 1 2 2 1 2", "KEY, 1 2 1 2 1", "CONNECTION, 1 2 1 1 1"})
    void routeCountsOnlyEventsThatNameNoPartition(Setting.Route route, String partitions) {
        var job = new Job(Settings.DEFAULTS.with(PARTITIONS, 2).with(ROUTE, route));
        assertEquals(
                partitions,
                Stream.of("a", "z", "a", "b", "c")
                        .map(key -> ""
                                + job.event(key, 1, null, key.equals("z") ? 2 : 0)
                                        .placement()
                                        .partition())
                        .collect(Collectors.joining(" ")));
    }
}
