package tidemark.course.code;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tidemark.engine.Setting.IDLENESS;
import static tidemark.engine.Setting.MAX_OUT_OF_ORDERNESS;
import static tidemark.engine.Setting.UNIT;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.api.common.eventtime.Watermark;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkGeneratorSupplier;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.metrics.MetricGroup;
import org.apache.flink.util.clock.ManualClock;
import org.apache.flink.util.clock.RelativeClock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tidemark.course.code.Javac.Event;
import tidemark.course.practice.Exercise;
import tidemark.course.practice.Topic;
import tidemark.engine.EpochUnit;
import tidemark.engine.Settings;
import tidemark.flink.BriefCode;

/** Holds every verdict on Java against the compiler, and against what the compiled strategy does. */
class JavaAnswersTest {
    private static final long TIME = 1_714_536_001_000L;
    private static final Set<Flaw> DO_NOT_COMPILE = EnumSet.range(Flaw.NUMBER_FOR_DURATION, Flaw.ONE_PARAMETER);
    private static final String TYPED = "WatermarkStrategy.<Event>forBoundedOutOfOrderness(Duration.ofSeconds(2))";

    /** Where {@code time} is in milliseconds. */
    private static final Map<String, String> STAMPED = Answers.table("""
            2000 | TYPED
            2000 | TYPED;
            2000 | TYPED,
            2000 | `TYPED`
            2000 | ```TYPED;```
            2000 | forBoundedOutOfOrderness(Duration.ofSeconds(2))
            2000 | WatermarkStrategy . forBoundedOutOfOrderness ( java.time.Duration.ofMillis( 2_000L ) )
            2000 | org.apache.flink.api.common.eventtime.TYPED
            2000 | WatermarkStrategy<Event> s = WatermarkStrategy.forBoundedOutOfOrderness(Duration.ofMillis(2 * 1000));
            2000 | final WatermarkStrategy<Event> s = TYPED;
            2000 | TYPED.withTimestampAssigner((e, t) -> e.time)
            2 | forBoundedOutOfOrderness(Duration.ofMillis(2))
            2592000000 | forBoundedOutOfOrderness(Duration.ofMillis(30L * 86400 * 1000))
            0 | forMonotonousTimestamps()
            0 | forBoundedOutOfOrderness(Duration.ZERO)
            2000 idle 60000 | TYPED.withIdleness(Duration.ofMinutes(1))
            NUMBER_FOR_DURATION | forBoundedOutOfOrderness(2000)
            NUMBER_FOR_DURATION | TYPED.withIdleness(5 * 1000L)
            TIME_FOR_DURATION | forBoundedOutOfOrderness(Time.seconds(2))
            NO_SUCH_DURATION | forBoundedOutOfOrderness(Duration.ofSecond(2))
            NO_SUCH_DURATION | forBoundedOutOfOrderness(Duration.plusSeconds(2))
            FRACTION | forBoundedOutOfOrderness(Duration.ofSeconds(2.0))
            NO_SUCH_METHOD | WatermarkStrategy.forBoundedOutOfOrderNess(Duration.ofSeconds(2))
            NO_SUCH_METHOD | TYPED.withIdle(Duration.ofSeconds(5))
            ALLOWED_LATENESS | TYPED.allowedLateness(Duration.ofSeconds(2))
            MISPLACED_TYPE | WatermarkStrategy<Event>.forBoundedOutOfOrderness(Duration.ofSeconds(2))
            MISSING_TYPE | WatermarkStrategy.forMonotonousTimestamps().withIdleness(Duration.ofSeconds(5))
            MISSING_TYPE | forMonotonousTimestamps().withTimestampAssigner((Event e, long t) -> e.time)
            ONE_PARAMETER | TYPED.withTimestampAssigner(e -> e.time)
            ZERO_IDLENESS | TYPED.withIdleness(Duration.ZERO)
            NO_WATERMARKS | WatermarkStrategy.noWatermarks()
            WRONG_UNIT | TYPED.withTimestampAssigner((e, t) -> e.time * 1000)
            code.notUnderstood | forBoundedOutOfOrderness(Duration.parse("PT2S"))
            code.notUnderstood | forBoundedOutOfOrderness(Duration.ofSeconds(010))
            code.notUnderstood | forBoundedOutOfOrderness(Duration.ofSeconds(1).plusSeconds(1))
            code.notUnderstood | forBoundedOutOfOrderness(2000) or so
            code.notUnderstood | TYPED.withWatermarkAlignment("all", Duration.ofSeconds(9))
            code.notUnderstood | TYPED.withTimestampAssigner((e, t) -> t)
            code.notUnderstood | TYPED.withTimestampAssigner((e, e) -> e.time)
            code.notUnderstood | TYPED.withTimestampAssigner((e, long) -> e.time)
            code.notUnderstood | WatermarkStrategy<Event> e = TYPED.withTimestampAssigner((e, t) -> e.time)
            code.unfinished | forBoundedOutOfOrderness(Duration.ofSeconds(2)
            code.otherField | TYPED.withTimestampAssigner((e, t) -> e.time())
            code.otherField | TYPED.withTimestampAssigner((e, t) -> e.timestamp)
            code.tooLarge | forBoundedOutOfOrderness(Duration.ofMillis(30 * 86400 * 1000))
            code.tooLarge | forBoundedOutOfOrderness(Duration.ofMillis(2592000000))
            code.tooLarge | forBoundedOutOfOrderness(Duration.ofDays(999999999999999999L))
            code.oddMark | forBoundedOutOfOrderness（Duration.ofSeconds(2)）
            code.oddMark | TYPED；
            code.oddSpace | forBoundedOutOfOrderness(\u3000Duration.ofSeconds(2))
            """.replace("TYPED", TYPED));

    private static final Map<String, String> IN_SECONDS = Answers.table("""
            2000 | TYPED.withTimestampAssigner((event, previous) -> event.time * 1000)
            2000 | TYPED.withTimestampAssigner((record, ts) -> 1_000L * record.time)
            2000 | TYPED.withTimestampAssigner((Event e, long t) -> { return e.time * 10 * 100; })
            2000 | TYPED.withTimestampAssigner((SerializableTimestampAssigner<Event>) (e, t) -> e.time * 1000)
            2000 idle 5000 | TYPED.withIdleness(Duration.ofSeconds(5)).withTimestampAssigner((e, t) -> e.time * 1000)
            2000 idle 5000 | TYPED.withTimestampAssigner((e, t) -> e.time * 1000).withIdleness(Duration.ofSeconds(5))
            NO_ASSIGNER | TYPED
            WRONG_UNIT | TYPED.withTimestampAssigner((e, t) -> e.time)
            WRONG_UNIT | TYPED.withTimestampAssigner((e, t) -> e.time / 1000)
            MISSING_TYPE | forMonotonousTimestamps().withTimestampAssigner((e, t) -> e.time * 1000)
            code.notUnderstood | TYPED.withTimestampAssigner((e, t) -> e.time * 1000 + 1)
            """.replace("TYPED", TYPED));

    private static final List<String> TO_MUTATE = List.of(
            TYPED
                    + ".withTimestampAssigner((event, previous) -> event.time * 1000).withIdleness(Duration.ofMinutes(1))",
            "WatermarkStrategy<Event> it = WatermarkStrategy.<Event>forMonotonousTimestamps()"
                    + ".withTimestampAssigner((Event e, long ts) -> { return 10 * 100L * e.time; })");

    private record Case(String code, EpochUnit unit) {
        WrittenStrategy written() {
            return Answers.read(code, unit).orElse(null);
        }

        Flaw flaw() {
            return written() instanceof WrittenStrategy.Flawed flawed ? flawed.flaw() : null;
        }

        String body() {
            var declared = Pattern.compile("(\\w+) *=").matcher(code);
            return declared.find()
                    ? Answers.bare(code) + "; return " + declared.group(1) + ";"
                    : "WatermarkStrategy<Event> answer = " + Answers.bare(code) + "; return answer;";
        }
    }

    @TempDir
    Path folder;

    @Test
    void verdictsAreAsWritten() {
        STAMPED.forEach((code, verdict) -> assertEquals(verdict, Answers.verdict(code, EpochUnit.MS), code));
        IN_SECONDS.forEach((code, verdict) -> assertEquals(verdict, Answers.verdict(code, EpochUnit.S), code));
    }

    private static Stream<Case> judged() {
        Stream<Case> models = Stream.of(EpochUnit.values()).map(unit -> new Case(model(unit), unit));
        return Stream.of(
                        models,
                        STAMPED.keySet().stream().map(code -> new Case(code, EpochUnit.MS)),
                        IN_SECONDS.keySet().stream().map(code -> new Case(code, EpochUnit.S)),
                        TO_MUTATE.stream().flatMap(Answers::mutations).map(code -> new Case(code, EpochUnit.S)))
                .flatMap(cases -> cases)
                .filter(each -> each.written() != null);
    }

    private static String model(EpochUnit unit) {
        return BriefCode.strategy(Settings.DEFAULTS
                .with(MAX_OUT_OF_ORDERNESS, 1_500L)
                .with(IDLENESS, 3_600_000L)
                .with(UNIT, unit));
    }

    @Test
    void whatIsSaidNotToCompileDoesNot() throws Exception {
        List<String> bodies = judged().filter(each -> DO_NOT_COMPILE.contains(each.flaw()))
                .map(Case::body)
                .toList();
        var compiling = new ArrayList<>(bodies);
        compiling.removeAll(new Javac(bodies, folder).refused());

        assertTrue(bodies.size() > 40, "only " + bodies.size());
        assertEquals(List.of(), compiling);
    }

    @Test
    void allElseThatIsJudgedCompilesAndDoesAsIsSaid() throws Exception {
        List<Case> cases =
                judged().filter(each -> !DO_NOT_COMPILE.contains(each.flaw())).toList();
        List<Supplier<?>> compiled = new Javac(cases.stream().map(Case::body).toList(), folder).compiled();

        for (int at = 0; at < cases.size(); at++) {
            Case each = cases.get(at);
            if (each.flaw() == Flaw.ZERO_IDLENESS) {
                assertThrows(IllegalArgumentException.class, compiled.get(at)::get, each.code());
            } else {
                check(each, new Running(compiled.get(at).get()));
            }
        }
    }

    private static void check(Case each, Running strategy) {
        long timestamp = strategy.timestamp(each.unit());
        if (each.written() instanceof WrittenStrategy.InJava said) {
            assertEquals(TIME, timestamp, each.code());
            assertEquals(List.of(TIME - said.bound() - 1), strategy.watermarks, each.code());
            long timeout = said.idleness() == 0 ? Duration.ofDays(999).toMillis() : said.idleness();
            assertEquals(
                    List.of(false, said.idleness() > 0),
                    List.of(strategy.isIdleAfter(timeout), strategy.isIdleAfter(1)),
                    each.code());
        } else if (each.flaw() == Flaw.NO_WATERMARKS) {
            assertEquals(List.of(), strategy.watermarks, each.code());
        } else {
            assertNotEquals(TIME, timestamp, each.code());
        }
    }

    @Test
    void codeInPracticeAndInTheLessonCompiles() throws Exception {
        Stream<String> practice = Exercise.choose(List.of(Topic.CODE), 14, 1).stream()
                .map(exercise -> exercise.question(1).situation().settings())
                .filter(settings -> !settings.isSql())
                .map(settings -> "return " + String.join("\n", BriefCode.of(settings)) + ";");
        List<String> lesson = Pattern.compile("`((?:WatermarkStrategy\\.|var )[^`]*)`")
                .matcher(Files.readString(Path.of("samples/19-write-the-strategy.txt")))
                .results()
                .map(code -> new Case(code.group(1), EpochUnit.MS).body())
                .toList();

        assertEquals(4, lesson.size());
        assertEquals(
                List.of(), new Javac(Stream.concat(practice, lesson.stream()).toList(), folder).refused());
    }

    /** A compiled strategy that has seen one event, and then two ticks. */
    private static final class Running implements WatermarkOutput, WatermarkGeneratorSupplier.Context {
        final List<Long> watermarks = new ArrayList<>();
        private final ManualClock clock = new ManualClock(1);
        private final WatermarkStrategy<Event> strategy;
        private final WatermarkGenerator<Event> generator;
        private boolean isIdle;

        @SuppressWarnings("unchecked") // The snippet has declared it so.
        Running(Object compiled) {
            strategy = (WatermarkStrategy<Event>) compiled;
            generator = strategy.createWatermarkGenerator(this);
            generator.onEvent(new Event(), TIME, this);
            generator.onPeriodicEmit(this);
            generator.onPeriodicEmit(this);
        }

        long timestamp(EpochUnit unit) {
            var event = new Event();
            event.time = unit.numberFor(TIME).orElseThrow();
            long ofSource = unit == EpochUnit.MS ? TIME : TimestampAssigner.NO_TIMESTAMP;
            return strategy.createTimestampAssigner(() -> null).extractTimestamp(event, ofSource);
        }

        boolean isIdleAfter(long millis) {
            clock.advanceTime(Duration.ofMillis(millis));
            generator.onPeriodicEmit(this);
            return isIdle;
        }

        @Override
        public void emitWatermark(Watermark watermark) {
            if (!watermarks.contains(watermark.getTimestamp())) {
                watermarks.add(watermark.getTimestamp());
            }
        }

        @Override
        public void markIdle() {
            isIdle = true;
        }

        @Override
        public void markActive() {
            isIdle = false;
        }

        @Override
        public MetricGroup getMetricGroup() {
            return null;
        }

        @Override
        public RelativeClock getInputActivityClock() {
            return clock;
        }
    }
}
