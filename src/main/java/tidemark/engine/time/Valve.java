package tidemark.engine.time;

import tidemark.engine.time.PartitionStatus.State;

/**
 * Makes one watermark out of many, as Flink's {@code StatusWatermarkValve} does.
 *
 * <p>If partition 1 is at 30s and partition 2 at 10s, an event at 11s may still come through partition 2, so the
 * windows get the minimum, 10s. That lets one silent partition stall everything, which is what idleness is for: an
 * idle partition leaves the minimum, and the windows move to 30s. When it returns at 12s it cannot pull them back. It
 * stays out until it has caught up.
 */
final class Valve extends WatermarkCombiner {
    Valve(int partitions) {
        super(partitions);
    }

    @Override
    void onWatermark(int partition, Watermark watermark) {
        setState(partition, stateAfter(stateOf(partition), watermarkOf(partition), watermark, watermark()));
        if (raise(partition, watermark)) {
            combine();
        }
    }

    /** A watermark is a promise, and one that is not higher says nothing new. So only a higher one wakes an idle task. */
    static State stateAfter(State state, Watermark last, Watermark emitted, Watermark windows) {
        if (!emitted.isAbove(last)) {
            return state;
        }
        return windows.isAbove(emitted) ? State.CATCHING_UP : State.ALIGNED;
    }

    /** Only the partition that the windows were waiting for can free them. */
    @Override
    void onIdle(int partition) {
        boolean wasActive = stateOf(partition) != State.IDLE;
        setState(partition, State.IDLE);
        if (wasActive && watermarkOf(partition).time() == watermark().time()) {
            combine();
        }
    }

    /** A task that ends goes on counting, at the end of time. If all others are idle, that is the minimum. */
    @Override
    void onEnd(int partition) {
        onWatermark(partition, Watermark.END);
    }
}
