package tidemark.engine;

import java.util.List;

/**
 * What became of one event.
 *
 * @param eventTime the event's own time
 * @param timestamp the time that chose its windows: its own, or one read off the clock
 * @param highest the highest timestamp in its partition, this one included
 * @param currentMaxTimestamp the same as the generator holds it: the classic one never goes below 0
 * @param computed what the partition's generator makes of it, emitted or not
 */
public record Placement(
        Input.Event event,
        long eventTime,
        long timestamp,
        int partition,
        long highest,
        long currentMaxTimestamp,
        Watermark computed,
        List<Assignment> assignments,
        Timeliness timeliness,
        Fate fate) {

    public enum Fate {
        ACCEPTED,
        DROPPED,
        SIDE_OUTPUT
    }

    /** From best to worst. Only the last one loses the event. */
    public enum Timeliness {
        IN_ORDER,
        OUT_OF_ORDER,
        BEHIND_WATERMARK,
        LATE_BUT_ALLOWED,
        TOO_LATE
    }

    /** The state in which an event found one of its windows. */
    public enum Found {
        OPEN,
        COMPLETE,
        FORGOTTEN
    }

    /**
     * One of the event's windows.
     *
     * @param cleanupTime the watermark at which the window is forgotten
     * @param merged the sessions that became part of this one
     */
    public record Assignment(TimeWindow window, Found found, long cleanupTime, List<TimeWindow> merged) {}

    public boolean isLost() {
        return fate != Fate.ACCEPTED;
    }

    /** The window that ends last, and so the event's last chance. */
    public Assignment last() {
        return assignments.get(assignments.size() - 1);
    }

    /** The earliest of the windows that it found in this state. */
    public Assignment first(Found found) {
        return assignments.stream()
                .filter(each -> each.found() == found)
                .findFirst()
                .orElseThrow();
    }

    /** How many of its windows it was too late for. They are the earliest ones. */
    public int missed() {
        int missed = 0;
        while (missed < assignments.size() && assignments.get(missed).found() == Found.FORGOTTEN) {
            missed++;
        }
        return missed;
    }

    /** How far the event is behind the highest timestamp of its partition. */
    public long disorder() {
        return highest - timestamp;
    }
}
