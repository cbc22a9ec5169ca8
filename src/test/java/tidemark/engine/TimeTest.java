package tidemark.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tidemark.Given.assertSays;
import static tidemark.Given.firedWindows;
import static tidemark.Given.given;

import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tidemark.Given;
import tidemark.console.Source;
import tidemark.view.OutputFormat;

/** The rules that Flink's harness cannot vouch for: the clock, ingestion time, transit and routes. */
class TimeTest {
    private static final long START = 1_577_836_800_000L;

    @ParameterizedTest
    @CsvSource({"event, 10:00:01", "ingestion, 20:00:00", "processing, 20:00:01"})
    void oneLogLineLandsInThreeWindows(String time, String start) {
        var run = given(
                "clock 2019-01-10 20:00:00.102",
                "set window 1s",
                "set transit 998ms",
                "log,2019-01-10 10:00:01.134",
                "set time " + time);
        assertEquals(
                Instant.parse("2019-01-10T" + start + "Z").toEpochMilli(),
                run.placements().get(0).last().window().start());
    }

    @Test
    void processingTimeWindowFiresWhenTheClockReachesItsEnd() {
        var run = given("set time processing", "a,1");
        assertEquals(List.of(), firedWindows(run.send("wait 2999ms")));
        run.send("a,2");
        assertEquals(2, run.send("wait 1ms").fired().get(0).state().count());
    }

    @Test
    void processingTimeWindowFiresWhileNobodyTypes() {
        var console = Given.live().format(OutputFormat.JSONL).after("set time processing", "a,1");
        assertEquals("", console.pass(10));
        assertSays(
                console.pass(3_000), "{\"step\":null,\"kind\":\"wait\",\"watermark\":null,\"fired\":[{\"key\":\"a\"");
        assertEquals(2, console.send("a,2").number());
    }

    @Test
    void ingestionWatermarkIsTheTickRoundedDown() {
        var run = given("clock " + (START + 134), "set time ingestion", "a,1");
        assertTrue(run.send("wait 199ms").watermark().isNone());
        assertEquals(START + 200, run.send("wait 1ms").watermark().time());
        assertEquals(
                START + 200,
                run.send("watermark " + (START + 9_000)).watermark().time());
        Firing firing = run.send("wait 1h").fired().get(0);
        assertEquals(
                List.of(START + 3_134, START + 3_000, 1L),
                List.of(
                        firing.clock(),
                        firing.watermark().time(),
                        firing.state().min()));
    }

    @Test
    void stoppedClockIsMentionedOnlyWhenItMatters() {
        var console = Given.live();
        assertFalse(console.type("wait 1s").contains("stopped"));
        assertSays(console.type("set emit periodic"), "The clock is stopped");
        console.type("a,20000");
        assertEquals("", console.pass(5_000));
        console.type("clock run");
        assertSays(console.pass(200), "(time passes)", "00:00:10.000");
    }

    @Test
    void clockNeverRunsBackward() {
        assertSays(given("a,1", "clock 2020-01-01 00:00:05").type("clock 2020-01-01 00:00:04"), "never runs backward");
    }

    @ParameterizedTest
    @CsvSource({"round-robin, 1 2 2 1 2", "key, 1 2 1 2 1"})
    void routeCountsOnlyEventsThatNameNoPartition(String route, String partitions) {
        var run = given("set partitions 2", "set route " + route, "a,1", "@2 z,1", "a,1", "b,1", "c,1");
        assertEquals(
                partitions,
                run.placements().stream().map(each -> "" + each.partition()).collect(Collectors.joining(" ")));
    }

    @Test
    void twoConnectionsAreTwoPartitions() {
        var console = Given.live().after("set partitions 2", "set route connection");
        var left = Source.client("left", true, new Given());
        var right = Source.client("right", true, new Given());
        assertSays(console.from(left, "a,20000", "a,30000"), "@1 00:00:20.000 · @2 none · held back by @2");
        assertSays(console.from(right, "a,40000"), "@2 00:00:30.000 · held back by @1");
        assertEquals(
                List.of(1, 1, 2),
                console.placements().stream().map(Placement::partition).toList());
    }

    @Test
    void tableShowsWhatIsComputedMergedAndForgotten() {
        assertSays(given("set emit periodic").type("a,20000"), "none", "watermark 00:00:10.000 is computed");
        assertSays(
                given("set window session 5s", "a,0", "a,9000").type("a,5000"),
                "MERGE [00:00:00, 00:00:05), [00:00:09, 00:00:14) into [00:00:00, 00:00:14)");
        assertSays(given("set allowedLateness 2s", "a,0", "a,13000").type("a,15000"), "FORGET a [00:00:00, 00:00:03)");
    }
}
