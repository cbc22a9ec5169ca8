package tidemark.analysis;

import java.util.List;
import tidemark.engine.Settings;
import tidemark.engine.Step;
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

    /** A partition was left behind while it was idle, and lost events when it came back. */
    record WokeLate(int partition, long lost, int firstStep) implements Finding {}

    /** One event, or very few, are far ahead of all the others, which have been lost since. */
    record FarFuture(List<Integer> steps, long time, long nextHighest, long lostSince) implements Finding {}

    /** A few events are in seconds, among many in milliseconds, and so are lost in 1970. */
    record StraySeconds(List<Integer> steps, long example) implements Finding {}

    record QuietStream(long silence, long openWindows, WindowState oldest, Watermark watermark) implements Finding {}

    /** Day windows that do not start at local midnight, and the offset with which they would. */
    record DayOffset(TimeWindow window, long better) implements Finding {}

    /**
     * Events came faster than the ticks.
     *
     * @param kept events that a watermark after every event would have ruled out
     * @param unfired windows that it would have fired by now
     */
    record Burst(long events, Excerpt<Step> kept, long unfired) implements Finding {}

    /** The step is the lost event that was furthest behind the highest time before it. */
    record SmallBound(long lost, int step, long disorder, long better) implements Finding {}
}
