package tidemark.engine.time;

import tidemark.engine.time.PartitionStatus.State;

/**
 * Makes one watermark out of the splits that one task reads, as Flink's {@code WatermarkOutputMultiplexer} does.
 *
 * <p>Split 2 is idle, and the windows have gone on to 30s with split 1. When split 2 returns at 12s it cannot pull them
 * back, but unlike a task behind the {@link Valve} it counts again at once: they stay at 30s until it has caught up.
 */
final class Multiplexer extends WatermarkCombiner {
    /** Any watermark wakes a split, even one that is no higher than its last. */
    static final State STATE_AFTER_WATERMARK = State.ALIGNED;

    private int running;
    private boolean isInTick;
    private boolean hasLostASplit;

    Multiplexer(int splits) {
        super(splits);
        running = splits;
    }

    @Override
    void onWatermark(int split, Watermark watermark) {
        setState(split, STATE_AFTER_WATERMARK);
        if (raise(split, watermark) && watermark.isAbove(watermark()) && !isInTick) {
            combine();
        }
    }

    @Override
    void onIdle(int split) {
        setState(split, State.IDLE);
    }

    /** A split that ends just leaves, which shows when the rest are next combined. With the last, the task itself ends. */
    @Override
    void onEnd(int split) {
        running--;
        if (running == 0) {
            onWatermark(split, Watermark.END);
        }
        setState(split, State.ENDED);
        hasLostASplit = true;
    }

    /** A tick takes in all the splits first, and only then combines them. */
    @Override
    void onTick(Runnable splits) {
        isInTick = true;
        splits.run();
        isInTick = false;
        combine();
        hasLostASplit = false;
    }

    @Override
    boolean waitsForTick() {
        return hasLostASplit;
    }
}
