package tidemark.engine.window;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The times from {@code start} up to, but without, {@code end}. Windows sort in the order in which they fire.
 *
 * @param wall only for SQL in a zone, where a window is known by its edges on the zone's clocks
 */
public record TimeWindow(long start, long end, @Nullable Wall wall) implements Comparable<TimeWindow> {
    record Wall(long start, long end, long lastMillisecond) {}

    public TimeWindow(long start, long end) {
        this(start, end, null);
    }

    long lastMillisecond() {
        return wall == null ? end - 1 : wall.lastMillisecond;
    }

    long wallStart() {
        return wall == null ? start : wall.start;
    }

    long wallEnd() {
        return wall == null ? end : wall.end;
    }

    /** Sessions [0s, 5s) and [5s, 10s) share no millisecond, yet Flink merges them: touching is enough. */
    public boolean touches(TimeWindow other) {
        return wallStart() <= other.wallEnd() && wallEnd() >= other.wallStart();
    }

    /** Whether the two share a millisecond. */
    public boolean overlaps(TimeWindow other) {
        return start < other.end && other.start < end;
    }

    public boolean covers(TimeWindow other) {
        return wallStart() <= other.wallStart() && wallEnd() >= other.wallEnd();
    }

    boolean contains(long timestamp) {
        return start <= timestamp && timestamp < end;
    }

    TimeWindow cover(TimeWindow other) {
        TimeWindow first = wallStart() <= other.wallStart() ? this : other;
        TimeWindow last = wallEnd() >= other.wallEnd() ? this : other;
        Wall edges = wall == null ? null : new Wall(first.wallStart(), last.wallEnd(), last.lastMillisecond());
        return new TimeWindow(first.start, last.end, edges);
    }

    @Override
    public int compareTo(TimeWindow other) {
        if (wall == null && other.wall == null) {
            return end != other.end ? Long.compare(end, other.end) : Long.compare(start, other.start);
        }
        return Arrays.compare(order(), other.order());
    }

    private long[] order() {
        return new long[] {lastMillisecond(), wallEnd(), wallStart()};
    }
}
