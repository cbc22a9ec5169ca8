package tidemark.engine.window;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tidemark.engine.time.Due;

/**
 * One key's window and what it holds.
 *
 * @param min the lowest event time in it, whenever that event arrived; {@code max} likewise
 * @param sum null if none of its events has a value
 * @param firings how often it has fired, and {@code earlyFirings} how often while it was open
 * @param isComplete whether it was due, and is kept only for late events
 * @param openedAt the step of the event that opened it, or that gave a session these edges
 * @param unreported the steps of its events that no result has had, where the end of the window will not mend that
 */
public record WindowState(
        String key,
        Window assigned,
        long count,
        long min,
        long max,
        @Nullable BigDecimal sum,
        long firings,
        long earlyFirings,
        boolean isComplete,
        WindowRules rules,
        int openedAt,
        List<Integer> unreported) {

    public TimeWindow window() {
        return assigned.inInstants();
    }

    /** When it is complete. */
    public Due due() {
        return rules.due(assigned);
    }

    /** The watermark, or the clock, at which it is forgotten. */
    public long cleanupTime() {
        return rules.forgottenAt(assigned).time();
    }

    /** By how many events it is short of its trigger's count. */
    public int shortOfCount() {
        return rules.trigger() instanceof CountTrigger count ? count.maxCount() - unreported.size() : 0;
    }
}
