package tidemark.flink;

import static tidemark.engine.Setting.OFFSET;
import static tidemark.engine.Setting.WINDOW;
import static tidemark.engine.Setting.ZONE;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.dag.Transformation;
import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.operators.StreamOperatorFactory;
import org.apache.flink.streaming.api.transformations.OneInputTransformation;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.streaming.util.KeyedOneInputStreamOperatorTestHarness;
import org.apache.flink.streaming.util.OneInputStreamOperatorTestHarness;
import org.apache.flink.table.api.DataTypes;
import org.apache.flink.table.api.Schema;
import org.apache.flink.table.api.bridge.java.StreamTableEnvironment;
import org.apache.flink.table.runtime.operators.window.tvf.common.WindowAggOperator;
import org.apache.flink.types.Row;
import org.apache.flink.util.InstantiationUtil;
import tidemark.engine.Settings;
import tidemark.engine.window.WindowAssigner;

/** The operators that Flink's SQL planner makes of a window table function, piped together by hand. */
final class FlinkSql extends FlinkOperators {
    private static final Map<String, List<OneInputTransformation<Object, Object>>> PLANS = new ConcurrentHashMap<>();

    private final List<OneInputStreamOperatorTestHarness<Object, Object>> chain = new ArrayList<>();
    private final List<Outcome.Result> fired = new ArrayList<>();
    private final ZoneId zone;

    FlinkSql(Settings settings) throws Exception {
        zone = settings.get(ZONE);
        for (var transformation : PLANS.computeIfAbsent(zone + function(settings), unused -> plan(settings))) {
            var factory = InstantiationUtil.clone(transformation.getOperatorFactory(), FlinkSql.class.getClassLoader());
            chain.add(harness(transformation, factory));
        }
    }

    @SuppressWarnings("unchecked")
    private static OneInputStreamOperatorTestHarness<Object, Object> harness(
            OneInputTransformation<Object, Object> transformation, StreamOperatorFactory<Object> factory)
            throws Exception {
        var harness = transformation.getStateKeySelector() == null
                ? new OneInputStreamOperatorTestHarness<Object, Object>(factory, 1, 1, 0)
                : new KeyedOneInputStreamOperatorTestHarness<>(
                        factory,
                        (KeySelector<Object, Object>) transformation.getStateKeySelector(),
                        (TypeInformation<Object>) transformation.getStateKeyType());
        harness.setup(transformation
                .getOutputType()
                .createSerializer(harness.getExecutionConfig().getSerializerConfig()));
        harness.open();
        return harness;
    }

    private static String function(Settings settings) {
        WindowAssigner window = settings.get(WINDOW);
        if (settings.windowRules().merges()) {
            return "SESSION(TABLE events PARTITION BY k, DESCRIPTOR(ts), " + interval(window.size()) + ")";
        }
        String name = window instanceof WindowAssigner.Tumbling
                ? "TUMBLE"
                : window instanceof WindowAssigner.Sliding ? "HOP" : "CUMULATE";
        return name + "(TABLE events, DESCRIPTOR(ts), "
                + (name.equals("TUMBLE") ? "" : interval(window.period()) + ", ") + interval(window.size())
                + (settings.get(OFFSET) == 0 ? "" : ", " + interval(settings.get(OFFSET))) + ")";
    }

    private static String interval(long millis) {
        Duration length = Duration.ofMillis(Math.abs(millis));
        return "INTERVAL '%s%d %02d:%02d:%02d.%03d' DAY TO SECOND"
                .formatted(
                        millis < 0 ? "-" : "",
                        length.toDays(),
                        length.toHoursPart(),
                        length.toMinutesPart(),
                        length.toSecondsPart(),
                        length.toMillisPart());
    }

    @SuppressWarnings("unchecked")
    private static List<OneInputTransformation<Object, Object>> plan(Settings settings) {
        var flink = new StreamExecutionEnvironment();
        var tables = StreamTableEnvironment.create(flink);
        tables.getConfig().setLocalTimeZone(settings.get(ZONE));
        tables.getConfig().set("table.optimizer.agg-phase-strategy", "ONE_PHASE");
        var rows = flink.fromSequence(0, 0)
                .map(
                        unused -> Row.of(),
                        Types.ROW_NAMED(new String[] {"k", "t", "v"}, Types.STRING, Types.LONG, Types.LONG));
        tables.createTemporaryView(
                "events",
                rows,
                Schema.newBuilder()
                        .columnByMetadata("ts", DataTypes.TIMESTAMP_LTZ(3), "rowtime")
                        .watermark("ts", "SOURCE_WATERMARK()")
                        .build());
        var query = tables.sqlQuery("SELECT k, window_start, window_end, COUNT(*), MIN(t), MAX(t), SUM(v) FROM TABLE("
                + function(settings) + ") GROUP BY k, window_start, window_end");
        var plan = new ArrayList<OneInputTransformation<Object, Object>>();
        for (Transformation<?> at = tables.toDataStream(query).getTransformation();
                at != rows.getTransformation();
                at = at.getInputs().get(0)) {
            if (at instanceof OneInputTransformation<?, ?> operator) {
                plan.add(0, (OneInputTransformation<Object, Object>) operator);
            }
        }
        return plan;
    }

    @Override
    public void emitRecord(StreamRecord<Element> record) throws Exception {
        Element event = record.getValue();
        long before = dropped();
        pipe(
                0,
                new StreamRecord<>(
                        Row.of(event.key, event.eventTime, event.value == null ? null : event.value.longValueExact()),
                        record.getTimestamp()));
        lastFate = dropped() > before ? "dropped" : "accepted";
    }

    private long dropped() {
        return chain.stream()
                .mapToLong(harness -> (Object) harness.getOperator() instanceof WindowAggOperator<?, ?> windows
                        ? windows.getNumLateRecordsDropped().getCount()
                        : 0)
                .sum();
    }

    @Override
    void toWindows(Watermark mark) throws Exception {
        pipe(0, mark);
    }

    @SuppressWarnings("unchecked")
    private void pipe(int stage, Object item) throws Exception {
        if (stage == chain.size()) {
            if (item instanceof StreamRecord<?> record && record.getValue() instanceof Row row) {
                Long sum = row.getFieldAs(6);
                fired.add(new Outcome.Result(
                        row.getFieldAs(0),
                        instant(row.getFieldAs(1)),
                        instant(row.getFieldAs(2)),
                        row.<Long>getFieldAs(3),
                        row.<Long>getFieldAs(4),
                        row.<Long>getFieldAs(5),
                        sum == null ? null : BigDecimal.valueOf(sum)));
            }
            return;
        }
        var harness = chain.get(stage);
        if (item instanceof Watermark mark) {
            // As a checkpoint would, this empties the buffer in which FLINK-38075 loses rows.
            harness.prepareSnapshotPreBarrier(0);
            harness.processWatermark(mark);
        } else {
            harness.processElement((StreamRecord<Object>) item);
        }
        while (!harness.getOutput().isEmpty()) {
            pipe(stage + 1, harness.getOutput().poll());
        }
    }

    private long instant(LocalDateTime wallTime) {
        return wallTime.atZone(zone).toInstant().toEpochMilli();
    }

    @Override
    List<Outcome.Result> takeFired() {
        List<Outcome.Result> taken = Outcome.sorted(fired);
        fired.clear();
        return taken;
    }

    @Override
    void close() throws Exception {
        super.close();
        for (var harness : chain) {
            harness.close();
        }
    }
}
