package tidemark.engine.window;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import tidemark.engine.time.Due;

/** What one key has put into one window. Firing does not empty it, so a repeat firing reports everything again. */
final class Pane implements Comparable<Pane> {
    private final String key;
    private final TimeWindow window;
    private final Due due;
    private final long cleanupTime;

    private final int openedAt;
    private long count;
    private long min = Long.MAX_VALUE;
    private long max = Long.MIN_VALUE;
    private @Nullable BigDecimal sum;
    private int firings;
    private boolean complete;

    Pane(String key, TimeWindow window, Due due, long cleanupTime, int openedAt) {
        this.due = due;
        this.openedAt = openedAt;
        this.key = key;
        this.window = window;
        this.cleanupTime = cleanupTime;
    }

    void add(long eventTime, @Nullable BigDecimal value) {
        include(1, eventTime, eventTime, value);
    }

    /** Takes over a session that is merged into this one. */
    void absorb(Pane other) {
        include(other.count, other.min, other.max, other.sum);
        firings = Math.max(firings, other.firings);
    }

    private void include(long events, long lowest, long highest, @Nullable BigDecimal value) {
        count += events;
        min = Math.min(min, lowest);
        max = Math.max(max, highest);
        if (value != null) {
            sum = sum == null ? value : sum.add(value);
        }
    }

    WindowState fire() {
        firings++;
        complete = true;
        return state();
    }

    WindowState state() {
        return new WindowState(key, window, count, min, max, sum, firings, complete, due, cleanupTime, openedAt);
    }

    String key() {
        return key;
    }

    TimeWindow window() {
        return window;
    }

    Due due() {
        return due;
    }

    long cleanupTime() {
        return cleanupTime;
    }

    boolean isComplete() {
        return complete;
    }

    @Override
    public int compareTo(Pane other) {
        return key.compareTo(other.key);
    }
}
