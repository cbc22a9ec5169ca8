package tidemark.engine.window;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one key has put into one window. Unless it is purged, each firing reports everything again. */
final class Pane implements Comparable<Pane> {
    final String key;
    final TimeWindow window;
    private final Windowing rules;
    private final int openedAt;

    /** The key's first letters as a number, which sorts as the key does and far faster. */
    private final long initials;

    private long count;
    private long min = Long.MAX_VALUE;
    private long max = Long.MIN_VALUE;
    private @Nullable BigDecimal sum;
    private long firings;
    private long earlyFirings;
    private List<Integer> unreported = List.of();

    /** Whether it was due, and is only kept. */
    boolean isComplete;

    boolean isQueued;

    /** When its trigger next fires it early. */
    long timer = Trigger.NO_TIMER;

    Pane(String key, TimeWindow window, Windowing rules, int openedAt) {
        this.key = key;
        this.window = window;
        this.rules = rules;
        this.openedAt = openedAt;
        this.initials = initialsOf(key);
    }

    private static long initialsOf(String key) {
        long initials = 0;
        int letter = 0;
        // All letters beyond ASCII look alike here, so nothing after one may count.
        for (int at = 0; at < key.length() && at < 9 && letter < 127; at++) {
            letter = Math.min(127, key.charAt(at));
            initials |= (long) letter << (7 * (8 - at));
        }
        return initials;
    }

    void add(long eventTime, @Nullable BigDecimal value) {
        include(1, eventTime, eventTime, value);
    }

    /** Returns how many events it now has that may never be reported. */
    int addUnreported(int step) {
        unreported = unreported.isEmpty() ? new ArrayList<>() : unreported;
        unreported.add(step);
        return unreported.size();
    }

    /** Takes over a session that is merged into this one. */
    void absorb(Pane other) {
        include(other.count, other.min, other.max, other.sum);
        earlyFirings = other.firings > firings ? other.earlyFirings : earlyFirings;
        firings = Math.max(firings, other.firings);
        timer = Math.min(timer, other.timer);
        // A long session grows by one event at a time, so the longer list is the one that is kept.
        List<Integer> shorter = other.unreported.size() > unreported.size() ? unreported : other.unreported;
        unreported = other.unreported.size() > unreported.size() ? other.unreported : unreported;
        shorter.forEach(this::addUnreported);
    }

    private void include(long events, long lowest, long highest, @Nullable BigDecimal value) {
        count += events;
        min = Math.min(min, lowest);
        max = Math.max(max, highest);
        if (value != null) {
            sum = sum == null ? value : sum.add(value);
        }
    }

    /** Returns the result, which it gives so many times in a row. */
    WindowState fire(Firing.Timing timing, long repeats) {
        firings += repeats;
        earlyFirings += timing == Firing.Timing.EARLY ? repeats : 0;
        unreported = List.of();
        return state();
    }

    void clear() {
        count = 0;
        min = Long.MAX_VALUE;
        max = Long.MIN_VALUE;
        sum = null;
    }

    boolean isEmpty() {
        return count == 0;
    }

    WindowState state() {
        List<Integer> steps = List.copyOf(unreported);
        return new WindowState(
                key, window, count, min, max, sum, firings, earlyFirings, isComplete, rules, openedAt, steps);
    }

    @Override
    public int compareTo(Pane other) {
        return initials != other.initials ? Long.compare(initials, other.initials) : key.compareTo(other.key);
    }
}
