package tidemark.engine.time;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import tidemark.engine.time.PartitionStatus.State;

/**
 * Makes one watermark out of many, as Flink's {@code StatusWatermarkValve} does.
 *
 * <p>If partition 1 is at 30s and partition 2 at 10s, an event at 11s may still come through partition 2, so the
 * windows get the minimum, 10s. That lets one silent partition stall everything, which is what idleness is for: an
 * idle partition leaves the minimum, and the windows move to 30s. When it returns at 12s it cannot pull them back. It
 * stays out until it has caught up.
 */
final class Valve implements WatermarkCombiner {
    private final Watermark[] watermarks;
    private final State[] states;
    private Watermark output = Watermark.NONE;

    Valve(int partitions) {
        watermarks = new Watermark[partitions];
        states = new State[partitions];
        Arrays.fill(watermarks, Watermark.NONE);
        Arrays.fill(states, State.ALIGNED);
    }

    /** A watermark is a promise, and one that is not higher says nothing new. So only a higher one wakes an idle task. */
    @Override
    public void onWatermark(int partition, Watermark watermark) {
        if (!watermark.isAbove(watermarks[partition - 1])) {
            return;
        }
        watermarks[partition - 1] = watermark;
        states[partition - 1] = wouldCount(watermark) ? State.ALIGNED : State.CATCHING_UP;
        raiseTo(lowestAligned());
    }

    @Override
    public boolean wouldCount(Watermark watermark) {
        return !watermark.isNone() && !output.isAbove(watermark);
    }

    @Override
    public boolean onIdle(int partition) {
        if (stateOf(partition) == State.IDLE) {
            return false;
        }
        states[partition - 1] = State.IDLE;
        if (watermarks[partition - 1].time() == output.time()) {
            // With nobody left to wait for, the order in which the partitions fell silent should not matter.
            boolean allIdle = Arrays.stream(states).allMatch(state -> state == State.IDLE);
            raiseTo(allIdle ? highestOfAll() : lowestAligned());
        }
        return true;
    }

    private Watermark lowestAligned() {
        Watermark lowest = null;
        for (int i = 0; i < states.length; i++) {
            if (states[i] == State.ALIGNED && (lowest == null || lowest.isAbove(watermarks[i]))) {
                lowest = watermarks[i];
            }
        }
        return lowest == null ? Watermark.NONE : lowest;
    }

    private Watermark highestOfAll() {
        return Collections.max(Arrays.asList(watermarks), Comparator.comparingLong(Watermark::time));
    }

    private void raiseTo(Watermark candidate) {
        if (candidate.isAbove(output)) {
            output = candidate;
        }
    }

    @Override
    public Watermark watermark() {
        return output;
    }

    @Override
    public State stateOf(int partition) {
        return states[partition - 1];
    }
}
