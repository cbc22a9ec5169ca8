package tidemark.engine.window;

import java.util.List;
import tidemark.engine.time.Due;
import tidemark.engine.time.TimeDomain;

/**
 * A window's life: which ones an event is in, when each is complete, and when it is forgotten.
 *
 * @param purges whether a firing empties its window, as under Flink's {@code PurgingTrigger}
 */
public record WindowRules(
        ZonedAssigner assigner, long allowedLateness, TimeDomain domain, Trigger trigger, boolean purges) {

    /** A window is kept for late events until this time. */
    long cleanupTime(TimeWindow wall) {
        return assigner.maxTimestamp(wall) + (keepsFired() ? allowedLateness : 0);
    }

    /** Nothing can be late by the clock, so a processing-time window is forgotten as it fires. */
    public boolean keepsFired() {
        return domain == TimeDomain.EVENT_TIME && allowedLateness > 0;
    }

    WindowStage stageOf(TimeWindow wall, long currentTime) {
        if (currentTime < assigner.maxTimestamp(wall)) {
            return WindowStage.OPEN;
        }
        return currentTime < cleanupTime(wall) ? WindowStage.COMPLETE : WindowStage.FORGOTTEN;
    }

    /** When a window is complete. */
    Due due(TimeWindow wall) {
        return domain.due(assigner.maxTimestamp(wall));
    }

    Due forgottenAt(TimeWindow wall) {
        return domain.due(cleanupTime(wall));
    }

    /** The windows of a timestamp, in instants, earliest first. */
    public List<TimeWindow> assign(long timestamp) {
        List<TimeWindow> walls = assigner.assignWindows(timestamp);
        return new LazyList<>(walls.size(), index -> assigner.inInstants(walls.get(index)));
    }

    /**
     * The lowest watermark under which an event can miss a result, whatever came before it. Any session that ends at its
     * time would have merged with it.
     */
    public long mayLoseFrom(long timestamp) {
        TimeWindow first = assigner.assignWindows(timestamp).get(0);
        return cleanupTime(merges() ? new TimeWindow(first.start() - 1, first.start()) : first);
    }

    /** Whether a window fires once when it is complete, with all it holds, and otherwise only for late events. */
    public boolean hasDefaultTrigger() {
        return (trigger instanceof EventTimeTrigger || trigger instanceof ProcessingTimeTrigger) && !purges;
    }

    /** Whether an event is in several windows. */
    public boolean overlaps() {
        return assigner.windows().period() < assigner.windows().size();
    }

    /** Only sessions merge. All other windows lie on a grid. */
    public boolean merges() {
        return assigner.windows() instanceof WindowAssigner.Session;
    }

    public boolean cumulates() {
        return assigner.windows() instanceof WindowAssigner.Cumulative;
    }
}
