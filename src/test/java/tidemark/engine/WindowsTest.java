package tidemark.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static tidemark.Given.firedWindows;
import static tidemark.Given.given;

import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;
import tidemark.Given;
import tidemark.engine.Placement.Fate;
import tidemark.engine.Placement.Timeliness;

class WindowsTest {
    @Test
    void windowFiresWhenTheWatermarkReachesItsLastMillisecond() {
        var run = given("set window 10s", "set maxOutOfOrderness 2s", "a,1000");
        assertEquals(List.of(), firedWindows(run.send("a,11998")));
        assertEquals(List.of(new TimeWindow(0, 10_000)), firedWindows(run.send("a,11999")));
    }

    @Test
    void boundedGeneratorNeedsOneMillisecondMore() {
        var run = given("set generator bounded", "set window 10s", "set maxOutOfOrderness 2s", "a,1000");
        assertEquals(List.of(), firedWindows(run.send("a,11999")));
        assertEquals(List.of(new TimeWindow(0, 10_000)), firedWindows(run.send("a,12000")));
    }

    @Test
    void classicMaxStartsAtZeroAndBoundedDoesNot() {
        assertEquals(0, given().send("a,-5000").placement().currentMaxTimestamp());
        assertEquals(
                -5000,
                given("set generator bounded").send("a,-5000").placement().currentMaxTimestamp());
    }

    @Test
    void fiveKindsOfTimelinessAreToldApart() {
        var run = given("set window 10s", "set maxOutOfOrderness 2s", "set allowedLateness 10s");
        assertEquals(Timeliness.IN_ORDER, run.send("a,25000").placement().timeliness());
        assertEquals(Timeliness.OUT_OF_ORDER, run.send("a,23001").placement().timeliness());
        assertEquals(
                Timeliness.BEHIND_WATERMARK, run.send("a,23000").placement().timeliness());
        assertEquals(
                Timeliness.LATE_BUT_ALLOWED, run.send("a,10000").placement().timeliness());
        assertEquals(Timeliness.TOO_LATE, run.send("a,9999").placement().timeliness());
    }

    @Test
    void windowIsForgottenExactlyWhenItsLatenessRunsOut() {
        var run = given("set maxOutOfOrderness 0", "set allowedLateness 2s", "a,1000", "a,4998");
        assertEquals(2, run.send("a,1000").fired().get(0).state().count());
        assertEquals(
                new TimeWindow(0, 3000), run.send("a,4999").forgotten().get(0).window());
        assertEquals(Fate.DROPPED, run.send("a,1000").placement().fate());
    }

    @Test
    void endFiresEveryWindowByEndThenKeyAndRefusesMore() {
        var run = given("b,4000", "b,1000", "a,1000", "B,1000");
        assertEquals(
                List.of("B", "a", "b", "b"),
                run.send("end").fired().stream().map(Firing::key).toList());
        Given.assertSays(run.type("a,5000"), "the input has ended");
    }

    @Test
    void valuesAreSummedExactlyAndOnlyWhereThereAreAny() {
        Step end = given("a,1,0.1", "a,2", "a,3,0.2", "b,1", "c,1,99999999999999999999", "c,1,1")
                .send("end");
        assertEquals(new BigDecimal("0.3"), end.fired().get(0).state().sum());
        assertNull(end.fired().get(1).state().sum());
        assertEquals(
                new BigDecimal("100000000000000000000"),
                end.fired().get(2).state().sum());
    }

    @Test
    void mergedSessionsAddUpTheirValues() {
        var run = given("set window session 5s", "a,0,1", "a,10000,2");
        assertEquals(2, run.send("a,5000,4").placement().last().merged().size());
        WindowState session = run.send("end").fired().get(0).state();
        assertEquals(new TimeWindow(0, 15_000), session.window());
        assertEquals(new BigDecimal(7), session.sum());
    }

    @Test
    void extremeTimesAndDurationsDoNotOverflow() {
        String longest = Limits.DURATION + "ms";
        var run = given(
                "set generator bounded",
                "set maxOutOfOrderness " + longest,
                "set allowedLateness " + longest,
                "set window " + longest);
        assertEquals(
                -3 * Limits.TIME - 1, run.send("a,-" + Limits.TIME).watermark().time());
        assertEquals(
                2 * Limits.DURATION - 1,
                run.send("a," + Limits.TIME).placement().last().cleanupTime());
        Given.assertSays(run.type("a," + (Limits.TIME + 1), "a," + Long.MIN_VALUE), "out of range");
        assertEquals(2, run.send("end").fired().size());
    }
}
