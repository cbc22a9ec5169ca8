package tidemark.host.classroom;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongSupplier;

/** So many of something from each sender in each period. */
final class RateLimit {
    private final Map<Object, Integer> counts = new HashMap<>();
    private final LongSupplier clock;
    private final int most;
    private final long period;
    private long periodStart;

    RateLimit(int most, Duration period, LongSupplier clock) {
        this.most = most;
        this.period = period.toMillis();
        this.clock = clock;
    }

    /** Counts one, and returns by how many the sender is over the limit now. */
    int count(Object sender) {
        startOverIfDue();
        return Math.max(0, counts.merge(sender, 1, Integer::sum) - most);
    }

    boolean isUsedUp(Object sender) {
        startOverIfDue();
        return counts.getOrDefault(sender, 0) >= most;
    }

    private void startOverIfDue() {
        if (clock.getAsLong() - periodStart >= period) {
            startOver();
        }
    }

    void startOver() {
        counts.clear();
        periodStart = clock.getAsLong();
    }
}
