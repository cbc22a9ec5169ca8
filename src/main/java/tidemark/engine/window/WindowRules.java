package tidemark.engine.window;

import java.util.List;
import tidemark.engine.time.Due;
import tidemark.engine.time.TimeDomain;

/**
 * What a job says after {@code keyBy}: the windows, the trigger and the allowed lateness. {@link WindowOperator} acts on it.
 *
 * @param clocks the zone in which SQL lays out its windows; DataStream's are always in UTC
 * @param purges whether a firing empties its window, as under Flink's {@code PurgingTrigger}
 */
public record WindowRules(
        WindowAssigner assigner,
        long offset,
        WallClock clocks,
        long allowedLateness,
        TimeDomain domain,
        Trigger trigger,
        boolean purges) {
    /** The windows of a timestamp, earliest first. */
    public List<Window> assignWindows(long timestamp) {
        return clocks.isUtc()
                ? assigner.assignWindows(timestamp, offset)
                : ZonedWindow.assignWindows(assigner, timestamp, offset, clocks);
    }

    /** The window whose results have these edges. */
    Window shownAs(TimeWindow instants) {
        return clocks.isUtc() ? instants : ZonedWindow.shownAs(instants, clocks);
    }

    /** When a window is complete. */
    Due due(Window window) {
        return domain.due(window.maxTimestamp());
    }

    Due forgottenAt(Window window) {
        return domain.due(WindowOperator.cleanupTime(window, this));
    }

    /**
     * The lowest watermark under which an event can miss a result, whatever came before it. Any session that ends at its
     * time would have merged with it.
     */
    public long mayLoseFrom(long timestamp) {
        Window first = assignWindows(timestamp).get(0);
        return WindowOperator.cleanupTime(merges() ? first.withEdges(first.start() - 1, first.start()) : first, this);
    }

    /** Nothing can be late by the clock, so a processing-time window is forgotten as it fires. */
    public boolean keepsFired() {
        return domain == TimeDomain.EVENT_TIME && allowedLateness > 0;
    }

    /** Whether a window fires once when it is complete, with all it holds, and otherwise only for late events. */
    public boolean hasDefaultTrigger() {
        return (trigger instanceof EventTimeTrigger || trigger instanceof ProcessingTimeTrigger) && !purges;
    }

    /** Whether an event is in several windows. */
    public boolean overlaps() {
        return assigner.period() < assigner.size();
    }

    /** Only sessions merge. All other windows lie on a grid. */
    public boolean merges() {
        return assigner instanceof WindowAssigner.Session;
    }

    public boolean cumulates() {
        return assigner instanceof WindowAssigner.Cumulative;
    }
}
