package tidemark.engine.time;

/** Keeps the highest timestamp so far, and on each tick emits a watermark that trails it by the bound: {@code maxTimestamp - bound},
 * less 1 ms for the built-in one. {@link WatermarkStrategy#derive} does the sum, and keeps its terms for {@code why}. */
final class BoundedOutOfOrdernessWatermarks implements WatermarkGenerator {
    private final WatermarkStrategy strategy;
    private Derivation fromMaxTimestamp;
    private boolean isEmitted;

    BoundedOutOfOrdernessWatermarks(WatermarkStrategy strategy) {
        this.strategy = strategy;
        this.fromMaxTimestamp = strategy.derive(strategy.generator().currentMaxTimestamp(GeneratorKind.NO_TIMESTAMP));
    }

    @Override
    public Derivation onEvent(String key, long timestamp, Partition output) {
        if (timestamp > fromMaxTimestamp.from()) {
            fromMaxTimestamp = strategy.derive(timestamp);
            isEmitted = false;
        }
        return fromMaxTimestamp;
    }

    @Override
    public void onPeriodicEmit(long clock, Partition output) {
        emit(output);
    }

    void emit(Partition output) {
        output.emitWatermark(fromMaxTimestamp.watermark());
        isEmitted = true;
    }

    @Override
    public Watermark pending() {
        return isEmitted ? Watermark.NONE : fromMaxTimestamp.watermark();
    }
}
