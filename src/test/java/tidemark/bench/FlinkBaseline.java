package tidemark.bench;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.functions.AggregateFunction;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.connector.file.src.FileSource;
import org.apache.flink.connector.file.src.reader.TextLineInputFormat;
import org.apache.flink.core.fs.Path;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.windowing.WindowFunction;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.windows.TimeWindow;

/** The benchmark's job on a local Flink: a file source and an incremental aggregate, with one task as Tidemark has. */
public final class FlinkBaseline {
    private static final JsonFactory JSON = new JsonFactory();

    private FlinkBaseline() {}

    public static void main(String[] arguments) throws Exception {
        StreamExecutionEnvironment flink = StreamExecutionEnvironment.createLocalEnvironment(1);
        flink.getConfig().enableObjectReuse();
        WindowFunction<long[], String, String, TimeWindow> describe =
                (key, window, totals, out) -> out.collect(key + "," + window.getStart() + ","
                        + Arrays.toString(totals.iterator().next()));
        flink.fromSource(
                        FileSource.forRecordStreamFormat(new TextLineInputFormat(), new Path(arguments[0]))
                                .build(),
                        WatermarkStrategy.noWatermarks(),
                        "file")
                .filter(line -> !line.startsWith("key,"))
                .map(FlinkBaseline::parse, Types.<Tuple2<String, Long>>TUPLE(Types.STRING, Types.LONG))
                .assignTimestampsAndWatermarks(
                        WatermarkStrategy.<Tuple2<String, Long>>forBoundedOutOfOrderness(Duration.ofSeconds(10))
                                .withTimestampAssigner((event, previous) -> event.f1))
                .keyBy(event -> event.f0, Types.STRING)
                .window(TumblingEventTimeWindows.of(Duration.ofSeconds(3)))
                .aggregate(new CountMinMax(), describe)
                .returns(Types.STRING)
                .print();
        flink.execute();
    }

    /** Each of the benchmark's shapes, read the shortest way that a job could. */
    private static Tuple2<String, Long> parse(String line) throws IOException {
        if (line.startsWith("{")) {
            try (JsonParser json = JSON.createParser(line)) {
                json.nextToken();
                json.nextFieldName();
                String key = json.nextTextValue();
                json.nextFieldName();
                return Tuple2.of(key, json.nextLongValue(0));
            }
        }
        int comma = line.indexOf(',');
        int next = line.indexOf(',', comma + 1);
        String time = line.substring(comma + 1, next < 0 ? line.length() : next);
        return line.startsWith("\"")
                ? Tuple2.of(line.substring(1, comma - 1), Instant.parse(time).toEpochMilli())
                : Tuple2.of(line.substring(0, comma), Long.parseLong(time));
    }

    private static final class CountMinMax implements AggregateFunction<Tuple2<String, Long>, long[], long[]> {
        @Override
        public long[] createAccumulator() {
            return new long[] {0, Long.MAX_VALUE, Long.MIN_VALUE};
        }

        @Override
        public long[] add(Tuple2<String, Long> event, long[] totals) {
            totals[0]++;
            totals[1] = Math.min(totals[1], event.f1);
            totals[2] = Math.max(totals[2], event.f1);
            return totals;
        }

        @Override
        public long[] getResult(long[] totals) {
            return totals;
        }

        @Override
        public long[] merge(long[] one, long[] other) {
            return new long[] {one[0] + other[0], Math.min(one[1], other[1]), Math.max(one[2], other[2])};
        }
    }
}
