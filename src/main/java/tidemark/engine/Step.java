package tidemark.engine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tidemark.engine.time.PartitionStatus;
import tidemark.engine.time.Watermark;
import tidemark.engine.window.Firing;
import tidemark.engine.window.WindowState;

/**
 * What one input did, with the evidence.
 *
 * @param number counts the inputs from 1; time that passes by itself carries the number of the step before it
 * @param clock the clock when the step was over
 * @param placement what became of the event, if the input was one
 * @param before the windows' watermark when the input arrived
 * @param watermark the windows' watermark afterwards
 * @param fired ordered by end, start and key
 * @param forgotten the windows whose state was deleted
 * @param idled the partitions that were marked idle
 * @param timers those that fired, lowest first
 */
public record Step(
        int number,
        Input input,
        long clock,
        @Nullable Placement placement,
        Watermark before,
        Watermark watermark,
        List<PartitionStatus> partitions,
        List<Firing> fired,
        List<WindowState> forgotten,
        List<Integer> idled,
        List<FiredTimer> timers) {

    /** A timer's time, and the watermark and the clock at which it fired. */
    public record FiredTimer(long time, Watermark watermark, long clock) {}

    public boolean firesAnything() {
        return !fired.isEmpty() || !timers.isEmpty();
    }

    /** The windows that were forgotten with events in them that no firing had reported. */
    public List<WindowState> stranded() {
        List<WindowState> stranded = List.of();
        for (int i = 0; i < forgotten.size(); i++) {
            if (!forgotten.get(i).unreported().isEmpty()) {
                stranded = stranded.isEmpty() ? new ArrayList<>() : stranded;
                stranded.add(forgotten.get(i));
            }
        }
        return stranded;
    }

    public boolean isNumbered() {
        return input.isNumbered();
    }

    /** Whether this is an event that a result lacks. */
    public boolean isLost() {
        return placement != null && placement.isLost();
    }

    /** The partition of the event that this is. */
    public PartitionStatus partition() {
        return partitions.get(requireNonNull(placement).partition() - 1);
    }

    /** Whether the watermark has gone on without this event's partition, because that was idle. */
    public boolean wasLeftBehind() {
        return partition().state() != PartitionStatus.State.ALIGNED
                || watermark.isAbove(partition().watermark());
    }

    public boolean advanced() {
        return watermark.isAbove(before);
    }
}
