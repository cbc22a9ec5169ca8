package tidemark.engine.time;

/**
 * Makes one watermark out of the splits that one task reads, as Flink's {@code WatermarkOutputMultiplexer} does.
 *
 * <p>Split 2 is idle, and the windows have gone on to 30s with split 1. When split 2 returns at 12s it cannot pull them
 * back, but unlike a task behind the {@link Valve} it counts again at once: they stay at 30s until it has caught up.
 */
final class Multiplexer extends WatermarkCombiner {
    private boolean isInTick;

    Multiplexer(int splits) {
        super(splits);
    }

    /** Any watermark wakes a split, even one that is no higher than its last. */
    @Override
    void onWatermark(int split, Watermark watermark) {
        states[split - 1] = PartitionStatus.State.ALIGNED;
        if (watermark.isAbove(watermarks[split - 1])) {
            watermarks[split - 1] = watermark;
        }
        if (!isInTick) {
            combine();
        }
    }

    /** A tick hears all the splits first, and only then combines them. */
    @Override
    void onTick(Runnable splits) {
        isInTick = true;
        splits.run();
        isInTick = false;
        combine();
    }

    @Override
    boolean wouldCount(Watermark watermark) {
        return true;
    }
}
