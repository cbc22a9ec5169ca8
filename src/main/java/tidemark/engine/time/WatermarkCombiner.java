package tidemark.engine.time;

import java.util.Arrays;
import tidemark.engine.time.PartitionStatus.State;

/** Makes the windows' watermark out of the partitions'. It is their minimum, and the two kinds differ only over idleness. */
abstract sealed class WatermarkCombiner permits Valve, Multiplexer {
    final Watermark[] watermarks;
    final State[] states;
    private Watermark output = Watermark.NONE;

    WatermarkCombiner(int partitions) {
        watermarks = new Watermark[partitions];
        states = new State[partitions];
        Arrays.fill(watermarks, Watermark.NONE);
        Arrays.fill(states, State.ALIGNED);
    }

    /** A partition's generator has emitted this, which need not be higher than its last. */
    abstract void onWatermark(int partition, Watermark watermark);

    /** An active partition has fallen idle. */
    void onIdle(int partition) {
        states[partition - 1] = State.IDLE;
    }

    /** Runs every partition's part of one tick. */
    void onTick(Runnable partitions) {
        partitions.run();
    }

    /** Whether a partition that has just had an event counts toward the minimum once it emits this. */
    abstract boolean wouldCount(Watermark watermark);

    /**
     * Rises to the lowest of those that count. With nobody left to wait for, the order in which the partitions fell
     * silent should not matter, so then it rises to the highest of all.
     */
    final void combine() {
        Watermark lowest = null;
        Watermark highest = Watermark.NONE;
        boolean allIdle = true;
        for (int i = 0; i < states.length; i++) {
            if (states[i] == State.ALIGNED && (lowest == null || lowest.isAbove(watermarks[i]))) {
                lowest = watermarks[i];
            }
            highest = watermarks[i].isAbove(highest) ? watermarks[i] : highest;
            allIdle &= states[i] == State.IDLE;
        }
        Watermark combined = allIdle ? highest : lowest;
        output = combined != null && combined.isAbove(output) ? combined : output;
    }

    final Watermark watermark() {
        return output;
    }

    final State stateOf(int partition) {
        return states[partition - 1];
    }
}
