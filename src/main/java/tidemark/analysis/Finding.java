package tidemark.analysis;

import java.util.BitSet;
import java.util.List;
import tidemark.engine.Settings;
import tidemark.engine.TimeWindow;
import tidemark.engine.Watermark;
import tidemark.engine.WindowState;

/** A known trap that a run has fallen into, with the evidence and what would mend it. */
public sealed interface Finding {
    /** Every epoch number makes sense in the other unit, and none in this one. */
    record WrongUnit(long example, Settings.Unit better) implements Finding {}

    /** Every key looks like a timestamp, and no time does. */
    record SwappedColumns(String key, long time) implements Finding {}

    /**
     * A window that the leading partition has passed still waits for others.
     *
     * @param isSilent whether they have had no event at all
     */
    record StalledPartition(
            List<Integer> partitions, boolean isSilent, Watermark theirs, Watermark leader, WindowState window)
            implements Finding {}

    /** Partitions were left behind while they were idle, and lost events when they came back. */
    record WokeLate(List<Integer> partitions, long lost, int firstStep) implements Finding {}

    /** Where wild times lie. Those in seconds, among others in milliseconds, lie in 1970. */
    enum Side {
        FUTURE,
        PAST,
        SECONDS
    }

    /**
     * Times that are wrong rather than out of order.
     *
     * @param step the first of them, and {@code time} its time
     * @param distance the least by which any of them is off
     * @param lostSince how many sound events were lost after the first from the future
     */
    record WildTimes(Side side, BitSet steps, int step, long time, long distance, long lostSince) implements Finding {
        public boolean isAhead() {
            return side == Side.FUTURE;
        }
    }

    record QuietStream(long silence, long openWindows, WindowState oldest, Watermark watermark) implements Finding {}

    /** Day windows that do not start at local midnight, and the offset with which they would. */
    record DayOffset(TimeWindow window, long better) implements Finding {}

    /**
     * Events came faster than the ticks.
     *
     * @param kept events that a watermark after every event would have ruled out
     * @param unfired windows that it would have fired by now
     */
    record Burst(long events, long kept, int firstKept, long unfired) implements Finding {}

    /** The step is the lost event that was furthest behind the highest time before it. */
    record SmallBound(long lost, long partlyLost, int step, long disorder, Remedy better) implements Finding {}

    /** Events were lost to a watermark that no bound has a say in: one sent by hand, or made from the clock. */
    record EarlyWatermark(long lost, int firstStep, Remedy lateness) implements Finding {}
}
