package tidemark.flink;

import static tidemark.engine.Setting.ALLOWED_LATENESS;
import static tidemark.engine.Setting.OFFSET;
import static tidemark.engine.Setting.TRIGGER;
import static tidemark.engine.Setting.WINDOW;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.metrics.Counter;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.windowing.WindowFunction;
import org.apache.flink.streaming.api.operators.StreamOperatorFactory;
import org.apache.flink.streaming.api.transformations.OneInputTransformation;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.api.windowing.assigners.EventTimeSessionWindows;
import org.apache.flink.streaming.api.windowing.assigners.ProcessingTimeSessionWindows;
import org.apache.flink.streaming.api.windowing.assigners.SlidingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.assigners.SlidingProcessingTimeWindows;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.assigners.TumblingProcessingTimeWindows;
import org.apache.flink.streaming.api.windowing.assigners.WindowAssigner;
import org.apache.flink.streaming.api.windowing.triggers.ContinuousEventTimeTrigger;
import org.apache.flink.streaming.api.windowing.triggers.CountTrigger;
import org.apache.flink.streaming.api.windowing.triggers.PurgingTrigger;
import org.apache.flink.streaming.api.windowing.windows.TimeWindow;
import org.apache.flink.streaming.runtime.operators.windowing.WindowOperator;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.streaming.util.KeyedOneInputStreamOperatorTestHarness;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;
import tidemark.engine.Setting;
import tidemark.engine.Settings;
import tidemark.engine.window.WindowAssigner.Session;
import tidemark.engine.window.WindowAssigner.Sliding;

/** Flink's own WindowOperator, as {@code keyBy().window().apply()} builds it. */
final class FlinkWindows extends FlinkOperators {
    private static final OutputTag<Element> LATE = new OutputTag<>("late", Types.POJO(Element.class));
    private static final KeySelector<Element, String> KEY = element -> element.key;

    private final KeyedOneInputStreamOperatorTestHarness<String, Element, String> harness;

    @SuppressWarnings("unchecked")
    FlinkWindows(Settings settings, long start) throws Exception {
        var windowed = new StreamExecutionEnvironment()
                .fromSequence(0, 0)
                .map(unused -> new Element(), LATE.getTypeInfo())
                .keyBy(KEY, Types.STRING)
                .window(assigner(settings))
                .allowedLateness(Duration.ofMillis(settings.get(ALLOWED_LATENESS)));
        if (settings.get(Setting.LATE) == Setting.Late.SIDE_OUTPUT) {
            windowed = windowed.sideOutputLateData(LATE);
        }
        if (!settings.windowRules().hasDefaultTrigger()) {
            windowed = windowed.trigger(
                    settings.windowRules().purges() ? PurgingTrigger.of(trigger(settings)) : trigger(settings));
        }
        var transformation = (OneInputTransformation<Element, String>)
                windowed.apply(new Describe(), Types.STRING).getTransformation();
        harness = new KeyedOneInputStreamOperatorTestHarness<>(
                (StreamOperatorFactory<String>) transformation.getOperatorFactory(), KEY, Types.STRING);
        harness.setup(Types.STRING.createSerializer(harness.getExecutionConfig().getSerializerConfig()));
        harness.open();
        harness.setProcessingTime(start);
    }

    private static WindowAssigner<Object, TimeWindow> assigner(Settings settings) {
        boolean byClock = !settings.hasWatermarks();
        var size = Duration.ofMillis(settings.get(WINDOW).size());
        var offset = Duration.ofMillis(settings.get(OFFSET));
        if (settings.get(WINDOW) instanceof Session) {
            return byClock ? ProcessingTimeSessionWindows.withGap(size) : EventTimeSessionWindows.withGap(size);
        }
        if (settings.get(WINDOW) instanceof Sliding sliding) {
            var slide = Duration.ofMillis(sliding.slide());
            return byClock
                    ? SlidingProcessingTimeWindows.of(size, slide, offset)
                    : SlidingEventTimeWindows.of(size, slide, offset);
        }
        return byClock ? TumblingProcessingTimeWindows.of(size, offset) : TumblingEventTimeWindows.of(size, offset);
    }

    private static org.apache.flink.streaming.api.windowing.triggers.Trigger<Object, TimeWindow> trigger(
            Settings settings) {
        if (settings.get(TRIGGER) instanceof tidemark.engine.window.ContinuousEventTimeTrigger every) {
            return ContinuousEventTimeTrigger.of(Duration.ofMillis(every.interval()));
        }
        return settings.get(TRIGGER) instanceof tidemark.engine.window.CountTrigger count
                ? CountTrigger.of(count.maxCount())
                : assigner(settings).getDefaultTrigger();
    }

    private static final class Describe implements WindowFunction<Element, String, String, TimeWindow> {
        @Override
        public void apply(String key, TimeWindow window, Iterable<Element> elements, Collector<String> out) {
            var times = new LongSummaryStatistics();
            BigDecimal sum = null;
            for (Element element : elements) {
                times.accept(element.eventTime);
                sum = element.value == null ? sum : element.value.add(sum == null ? BigDecimal.ZERO : sum);
            }
            out.collect(window.getStart() + " " + window.getEnd() + " " + times.getCount() + " " + times.getMin() + " "
                    + times.getMax() + " " + sum + " " + key);
        }
    }

    @Override
    public void emitRecord(StreamRecord<Element> record) throws Exception {
        var field = WindowOperator.class.getDeclaredField("numLateRecordsDropped");
        field.setAccessible(true);
        var dropped = (Counter) field.get(harness.getOperator());
        long before = dropped.getCount();
        harness.processElement(record);
        boolean isAside = harness.getSideOutput(LATE) != null
                && harness.getSideOutput(LATE).poll() != null;
        lastFate = dropped.getCount() > before ? "dropped" : isAside ? "side-output" : "accepted";
    }

    @Override
    void toWindows(Watermark mark) throws Exception {
        harness.processWatermark(mark);
    }

    @Override
    void setClock(long time) throws Exception {
        harness.setProcessingTime(time);
    }

    @Override
    List<Outcome.Result> takeFired() {
        var fired = new ArrayList<Outcome.Result>();
        for (String line : harness.extractOutputValues()) {
            String[] parts = line.split(" ", 7);
            long[] numbers =
                    Arrays.stream(parts, 0, 5).mapToLong(Long::parseLong).toArray();
            fired.add(new Outcome.Result(
                    parts[6],
                    numbers[0],
                    numbers[1],
                    numbers[2],
                    numbers[3],
                    numbers[4],
                    parts[5].equals("null") ? null : new BigDecimal(parts[5])));
        }
        harness.getOutput().clear();
        return Outcome.sorted(fired);
    }

    @Override
    void close() throws Exception {
        super.close();
        harness.close();
    }
}
