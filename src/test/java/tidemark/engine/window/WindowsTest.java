package tidemark.engine.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tidemark.engine.Setting.ALLOWED_LATENESS;
import static tidemark.engine.Setting.GENERATOR;
import static tidemark.engine.Setting.MAX_OUT_OF_ORDERNESS;
import static tidemark.engine.Setting.WINDOW;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tidemark.engine.Job;
import tidemark.engine.Placement;
import tidemark.engine.Placement.Fate;
import tidemark.engine.Placement.Timeliness;
import tidemark.engine.Settings;
import tidemark.engine.Step;
import tidemark.engine.limit.Limits;
import tidemark.engine.limit.Rejection;
import tidemark.engine.time.Due;
import tidemark.engine.time.GeneratorKind;
import tidemark.engine.time.TimeDomain;

class WindowsTest {
    private static final Settings TEN_SECONDS =
            Settings.DEFAULTS.with(WINDOW, new WindowAssigner.Tumbling(10_000)).with(MAX_OUT_OF_ORDERNESS, 2_000L);
    private static final Settings SESSIONS = Settings.DEFAULTS.with(WINDOW, new WindowAssigner.Session(5_000));

    @Test
    void windowFiresWhenTheWatermarkReachesItsLastMillisecond() {
        var job = new Job(TEN_SECONDS);
        assertEquals(
                new Due(TimeDomain.EVENT_TIME, 9_999),
                job.event("a", 1_000).placement().last().due());
        assertEquals(List.of(), Job.fired(job.event("a", 11_998)));
        assertEquals(List.of(new TimeWindow(0, 10_000)), Job.fired(job.event("a", 11_999)));
    }

    @Test
    void boundedGeneratorNeedsOneMillisecondMore() {
        var job = new Job(TEN_SECONDS.with(GENERATOR, GeneratorKind.BOUNDED));
        job.event("a", 1_000);
        assertEquals(List.of(), Job.fired(job.event("a", 11_999)));
        assertEquals(List.of(new TimeWindow(0, 10_000)), Job.fired(job.event("a", 12_000)));
    }

    @Test
    void fiveKindsOfTimelinessAreToldApart() {
        var job = new Job(TEN_SECONDS.with(ALLOWED_LATENESS, 10_000L));
        assertEquals(
                List.of(Timeliness.values()).subList(0, 5),
                LongStream.of(25_000, 23_001, 23_000, 10_000, 9_999)
                        .mapToObj(time -> job.event("a", time).placement().timeliness())
                        .toList());
    }

    @Test
    void windowIsForgottenExactlyWhenItsLatenessRunsOut() {
        var job = new Job(Settings.DEFAULTS.with(MAX_OUT_OF_ORDERNESS, 0L).with(ALLOWED_LATENESS, 2_000L));
        job.event("a", 1_000);
        job.event("a", 4_998);
        assertEquals(2, job.event("a", 1_000).fired().get(0).state().count());
        assertEquals(
                new TimeWindow(0, 3_000),
                job.event("a", 4_999).forgotten().get(0).window());
        assertEquals(Fate.DROPPED, job.event("a", 1_000).placement().fate());
    }

    @Test
    void endFiresEveryWindowByEndThenKeyAndRejectsMore() {
        var job = new Job(Settings.DEFAULTS);
        job.event("b", 4_000);
        Stream.of("b", "a", "B").forEach(key -> job.event(key, 1_000));
        assertEquals(
                List.of("B", "a", "b", "b"),
                job.end().fired().stream().map(Firing::key).toList());
        assertEquals(
                Rejection.Reason.ENDED,
                assertThrows(Rejection.class, () -> job.event("a", 5_000)).reason());
    }

    @Test
    void valuesAreSummedExactlyAndOnlyWhereThereAreAny() {
        var job = new Job(Settings.DEFAULTS);
        Stream.of("0.1", null, "0.2").forEach(value -> job.event("a", 1, value, 0));
        job.event("b", 1);
        Stream.of("99999999999999999999", "1").forEach(value -> job.event("c", 1, value, 0));
        assertEquals(
                Arrays.asList(new BigDecimal("0.3"), null, new BigDecimal("100000000000000000000")),
                job.end().fired().stream().map(firing -> firing.state().sum()).toList());
    }

    @Test
    void mergedSessionsAddUpTheirValues() {
        var job = new Job(SESSIONS);
        job.event("a", 0, "1", 0);
        job.event("a", 10_000, "2", 0);
        assertEquals(
                2, job.event("a", 5_000, "4", 0).placement().last().merged().size());
        WindowState session = job.end().fired().get(0).state();
        assertEquals(new TimeWindow(0, 15_000), session.window());
        assertEquals(new BigDecimal(7), session.sum());
    }

    @ParameterizedTest
    @CsvSource({"5000, true", "5001, false"})
    void eventThatTouchesAForgottenSessionIsLostThoughAccepted(long time, boolean isLost) {
        var job = new Job(SESSIONS);
        job.event("a", 0);
        job.event("b", 16_000);
        Placement placement = job.event("a", time).placement();
        assertEquals(List.of(Fate.ACCEPTED, isLost), List.of(placement.fate(), placement.isLost()));
    }

    @Test
    void extremeTimesAndDurationsDoNotOverflow() {
        var job = new Job(Settings.DEFAULTS
                .with(GENERATOR, GeneratorKind.BOUNDED)
                .with(MAX_OUT_OF_ORDERNESS, Limits.DURATION)
                .with(ALLOWED_LATENESS, Limits.DURATION)
                .with(WINDOW, new WindowAssigner.Tumbling(Limits.DURATION)));
        assertEquals(
                -3 * Limits.TIME - 1, job.event("a", -Limits.TIME).watermark().time());
        assertEquals(
                2 * Limits.DURATION - 1,
                job.event("a", Limits.TIME).placement().last().cleanupTime());
        assertThrows(Rejection.class, () -> job.event("a", Limits.TIME + 1));
        assertThrows(Rejection.class, () -> job.event("a", Long.MIN_VALUE));
        assertEquals(2, job.end().fired().size());
    }

    @Test
    void keysFireInTheirOwnOrderWhateverTheirLetters() {
        List<String> keys =
                List.of("", "a", "a\0", "abcdefghi1", "abcdefghi2", "a\u007fz", "aéb", "a中a", "b", "éz", "中");
        var job = new Job(Settings.DEFAULTS);
        keys.stream().sorted(Comparator.reverseOrder()).forEach(key -> job.event(key, 0));
        assertEquals(keys, job.end().fired().stream().map(Firing::key).toList());
    }

    /** Listing the open sessions puts them all into the queue, which otherwise holds only each key's first. */
    @Test
    void sessionsFireAlikeWhetherOrNotTheyAreListedOnTheWay() {
        Settings settings =
                Settings.DEFAULTS.with(WINDOW, new WindowAssigner.Session(40)).with(MAX_OUT_OF_ORDERNESS, 500L);
        for (int listedAt : List.of(700, 2_000)) {
            var listed = new Job(settings);
            var other = new Job(settings);
            var random = new Random(listedAt);
            for (int i = 0; i < 2_000; i++) {
                String key = "k" + random.nextInt(4);
                long time = 10L * (i - random.nextInt(60));
                assertEquals(listed.event(key, time), other.event(key, time));
                assertEquals(
                        listed.engine.windows().open().count(),
                        other.engine.windows().openCount());
                if (i == listedAt) {
                    assertEquals(
                            listed.engine.windows().open().toList(),
                            other.engine.windows().open().toList());
                }
            }
            Step end = other.end();
            assertEquals(listed.end(), end);
            assertTrue(end.fired().size() > 4);
        }
    }
}
