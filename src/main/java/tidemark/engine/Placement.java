package tidemark.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tidemark.engine.time.Derivation;
import tidemark.engine.window.Assignment;
import tidemark.engine.window.WindowStage;

/**
 * What became of one event.
 *
 * @param eventTime the event's own time
 * @param timestamp the time that chose its windows: its own, or one read off the clock
 * @param highest the highest timestamp in its partition, this one included
 * @param currentMaxTimestamp the same as the generator holds it: the classic one never goes below 0
 * @param derivation what the partition's generator makes of it, emitted or not
 * @param missedSession a forgotten session that this accepted event would have merged with, had it come sooner
 */
public record Placement(
        Input.Event event,
        long eventTime,
        long timestamp,
        int partition,
        long highest,
        long currentMaxTimestamp,
        Derivation derivation,
        List<Assignment> assignments,
        @Nullable Assignment missedSession,
        Timeliness timeliness,
        Fate fate) {

    public enum Fate {
        ACCEPTED,
        DROPPED,
        SIDE_OUTPUT
    }

    /** From best to worst. Only under the last does Flink turn the event away. */
    public enum Timeliness {
        IN_ORDER,
        OUT_OF_ORDER,
        BEHIND_WATERMARK,
        LATE_BUT_ALLOWED,
        TOO_LATE
    }

    public String key() {
        return event.key();
    }

    /** Whether Flink drops it or sets it aside: no window at all took it. */
    public boolean isTooLate() {
        return fate != Fate.ACCEPTED;
    }

    /** Whether a result lacks it. Flink has no metric and no side output for this, so long as one window took it. */
    public boolean isLost() {
        return missedSession != null || assignments.get(0).stage() == WindowStage.FORGOTTEN;
    }

    public boolean isPartlyLost() {
        return isLost() && !isTooLate();
    }

    /** The window that ends last, and so the event's last chance. */
    public Assignment last() {
        return assignments.get(assignments.size() - 1);
    }

    /** The earliest of the windows that it found in this state. */
    public Assignment first(WindowStage stage) {
        return Assignment.first(stage, assignments).orElseThrow();
    }

    /** The last of the windows that it missed. */
    public Assignment lastMissed() {
        return missed().get(missed().size() - 1);
    }

    /** The windows whose results lack it, earliest first. */
    public List<Assignment> missed() {
        if (missedSession != null) {
            return List.of(missedSession);
        }
        int missed = 0;
        while (missed < assignments.size() && assignments.get(missed).stage() == WindowStage.FORGOTTEN) {
            missed++;
        }
        return assignments.subList(0, missed);
    }

    /** How far the event is behind the highest timestamp of its partition. */
    public long disorder() {
        return highest - timestamp;
    }
}
