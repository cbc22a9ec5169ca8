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

    /** A watermark is a promise, and one that is not higher says nothing new. So only a higher one wakes an idle task. */
    @Override
    void onWatermark(int partition, Watermark watermark) {
        if (watermark.isAbove(watermarks[partition - 1])) {
            watermarks[partition - 1] = watermark;
            states[partition - 1] = wouldCount(watermark) ? State.ALIGNED : State.CATCHING_UP;
            combine();
        }
    }

    @Override
    boolean wouldCount(Watermark watermark) {
        return !watermark.isNone() && !watermark().isAbove(watermark);
    }

    /** Only the partition that the windows were waiting for can free them. */
    @Override
    void onIdle(int partition) {
        super.onIdle(partition);
        if (watermarks[partition - 1].time() == watermark().time()) {
            combine();
        }
    }
}
