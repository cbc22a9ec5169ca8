package tidemark.flink;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static tidemark.Given.given;
import static tidemark.engine.Setting.ALLOWED_LATENESS;
import static tidemark.engine.Setting.WINDOW;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.apache.flink.api.common.functions.AggregateFunction;
import org.apache.flink.api.common.functions.ReduceFunction;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.runtime.state.internal.InternalAppendingState;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.WindowedStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.windowing.ProcessWindowFunction;
import org.apache.flink.streaming.api.operators.StreamOperatorFactory;
import org.apache.flink.streaming.api.transformations.OneInputTransformation;
import org.apache.flink.streaming.api.windowing.assigners.EventTimeSessionWindows;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.assigners.WindowAssigner;
import org.apache.flink.streaming.api.windowing.windows.TimeWindow;
import org.apache.flink.streaming.runtime.operators.windowing.WindowOperator;
import org.apache.flink.streaming.util.KeyedOneInputStreamOperatorTestHarness;
import org.apache.flink.util.Collector;
import org.junit.jupiter.api.Test;
import tidemark.Given;
import tidemark.engine.Input;
import tidemark.engine.Settings;
import tidemark.engine.Step;
import tidemark.engine.window.WindowAssigner.Session;

/** What lesson 21 says of window functions, held against Flink's WindowOperator on the lesson's own events. */
class WindowFunctionsLessonTest {
    private static final KeySelector<Long, String> KEY = sale -> "shop";

    /** The lesson's seven sales in the windows that it starts with, without the end of the input. */
    private final Given tumbling = given("load 21", "remove 8", "set window 10s");

    /** As the lesson ends. Flink happens to merge the earlier session into the later one. */
    private final Given sessions = given("load 21");

    /** For each step, its calls with any result after an arrow, and what the first window has in state afterwards. */
    private record Trace(List<String> calls, List<String> kept) {}

    /** Ends a job with a window function that notes its calls in the list. */
    private interface Ending
            extends BiFunction<WindowedStream<Long, String, TimeWindow>, List<String>, DataStream<Long>> {}

    @Test
    void reduceRunsOnArrivalFromTheSecondEventOnAndKeepsOneValue() throws Exception {
        Ending reduce = (window, calls) -> window.reduce(new Reduce(calls));
        Trace trace = run(tumbling, reduce);
        assertEquals(
                List.of("", "reduce(3, 5)", "reduce(8, 4)", "-> 12", "reduce(12, 2) -> 14", "reduce(6, 1)", ""),
                trace.calls());
        assertEquals(List.of("3", "8", "12", "12", "14", "null", "null"), trace.kept());
        assertEquals(
                "reduce(7, 14) reduce(21, 9)", run(sessions, reduce).calls().get(6));
    }

    @Test
    void aggregateAddsOnArrivalReadsAtEachFiringAndMergesSessions() throws Exception {
        Ending aggregate = (window, calls) -> window.aggregate(new Sum(calls));
        Trace trace = run(tumbling, aggregate);
        assertEquals(
                List.of("add(3)", "add(5)", "add(4)", "add(6) getResult -> 12", "add(2) getResult -> 14", "add(1)", ""),
                trace.calls());
        assertEquals(List.of("3", "8", "12", "12", "14", "null", "null"), trace.kept());
        assertEquals("merge(7, 14) add(9)", run(sessions, aggregate).calls().get(6));
    }

    @Test
    void processKeepsEveryEventAndGetsThemAllAtEachFiring() throws Exception {
        Ending process = (window, calls) -> window.process(new Report(calls));
        Trace trace = run(tumbling, process);
        assertEquals(List.of("", "", "", "process[3, 5, 4] -> 12", "process[3, 5, 4, 2] -> 14", "", ""), trace.calls());
        assertEquals(List.of("[3]", "[3, 5]", "[3, 5, 4]", "[3, 5, 4]", "[3, 5, 4, 2]", "null", "null"), trace.kept());
        List<String> joined = run(sessions, process).calls();
        assertEquals(List.of("", "process[6, 1, 3, 5, 4, 2, 9] -> 30"), joined.subList(6, 8));
    }

    @Test
    void togetherTheyKeepOneAccumulatorAndProcessGetsOnlyItsResult() throws Exception {
        Trace trace = run(tumbling, (window, calls) -> window.aggregate(new Sum(calls), new Report(calls)));
        assertEquals(
                List.of("add(6) getResult process[12] -> 12", "add(2) getResult process[14] -> 14", "add(1)", ""),
                trace.calls().subList(3, 7));
        assertEquals(List.of("3", "8", "12", "12", "14", "null", "null"), trace.kept());
    }

    private static Trace run(Given lesson, Ending ending) throws Exception {
        var calls = new ArrayList<String>();
        var trace = new Trace(new ArrayList<>(), new ArrayList<>());
        Settings settings = lesson.run().settings();
        var first = lesson.steps().get(0).placement().last().window();
        try (var harness = harnessOf(ending.apply(windowed(settings), calls))) {
            for (Step step : lesson.steps()) {
                if (step.input() instanceof Input.Event sale) {
                    harness.processElement(sale.value().longValueExact(), settings.millis(sale.time()));
                }
                harness.processWatermark(step.watermark().time());
                harness.extractOutputValues().forEach(result -> calls.add("-> " + result));
                trace.calls().add(String.join(" ", calls));
                trace.kept().add(stateOf(harness.getOperator(), new TimeWindow(first.start(), first.end())));
                harness.getOutput().clear();
                calls.clear();
            }
        }
        return trace;
    }

    private static WindowedStream<Long, String, TimeWindow> windowed(Settings settings) {
        var size = Duration.ofMillis(settings.get(WINDOW).size());
        WindowAssigner<Object, TimeWindow> assigner = settings.get(WINDOW) instanceof Session
                ? EventTimeSessionWindows.withGap(size)
                : TumblingEventTimeWindows.of(size);
        return new StreamExecutionEnvironment()
                .fromSequence(0, 0)
                .keyBy(KEY, Types.STRING)
                .window(assigner)
                .allowedLateness(Duration.ofMillis(settings.get(ALLOWED_LATENESS)));
    }

    @SuppressWarnings("unchecked")
    private static KeyedOneInputStreamOperatorTestHarness<String, Long, Long> harnessOf(DataStream<Long> results)
            throws Exception {
        var transformation = (OneInputTransformation<Long, Long>) results.getTransformation();
        var harness = new KeyedOneInputStreamOperatorTestHarness<String, Long, Long>(
                (StreamOperatorFactory<Long>) transformation.getOperatorFactory(), KEY, Types.STRING);
        harness.setup(Types.LONG.createSerializer(harness.getExecutionConfig().getSerializerConfig()));
        harness.open();
        return harness;
    }

    @SuppressWarnings("unchecked")
    private static String stateOf(Object operator, TimeWindow window) throws Exception {
        var field = WindowOperator.class.getDeclaredField("windowState");
        field.setAccessible(true);
        var state = (InternalAppendingState<String, TimeWindow, ?, ?, ?>) field.get(operator);
        state.setCurrentNamespace(window);
        Object kept = state.getInternal();
        return String.valueOf(kept);
    }

    private record Reduce(List<String> calls) implements ReduceFunction<Long> {
        @Override
        public Long reduce(Long one, Long other) {
            calls.add("reduce(" + one + ", " + other + ")");
            return one + other;
        }
    }

    private record Sum(List<String> calls) implements AggregateFunction<Long, Long, Long> {
        @Override
        public Long createAccumulator() {
            return 0L;
        }

        @Override
        public Long add(Long sale, Long sum) {
            calls.add("add(" + sale + ")");
            return sum + sale;
        }

        @Override
        public Long getResult(Long sum) {
            calls.add("getResult");
            return sum;
        }

        @Override
        public Long merge(Long one, Long other) {
            calls.add("merge(" + one + ", " + other + ")");
            return one + other;
        }
    }

    private static final class Report extends ProcessWindowFunction<Long, Long, String, TimeWindow> {
        private final List<String> calls;

        Report(List<String> calls) {
            this.calls = calls;
        }

        @Override
        public void process(String key, Context context, Iterable<Long> sales, Collector<Long> out) {
            var all = new ArrayList<Long>();
            sales.forEach(all::add);
            calls.add("process" + all);
            out.collect(all.stream().mapToLong(Long::longValue).sum());
        }
    }
}
