package tidemark.console;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import tidemark.engine.Step;

/** Keeps a live terminal readable. Past a few hundred rows a second, rows are counted and only the last are kept. */
final class Flood {
    private static final int ROWS_PER_SECOND = 400;
    private static final int TAIL = 5;
    private static final long QUIET = 150;

    private final LongSupplier clock;
    private final Deque<Step> tail = new ArrayDeque<>();
    private long secondStart;
    private long lastRow;
    private int rows;
    private long skipped;

    Flood(LongSupplier clock) {
        this.clock = clock;
    }

    /** Whether there is room for a step, or with null for a message. */
    boolean admits(@Nullable Step step) {
        lastRow = clock.getAsLong();
        if (lastRow - secondStart >= 1_000) {
            secondStart = lastRow;
            rows = 0;
        }
        rows += step == null ? 0 : 1;
        if (skipped == 0 && rows <= ROWS_PER_SECOND) {
            rows += step == null ? 1 : step.fired().size();
            return true;
        }
        skipped++;
        if (step != null) {
            tail.add(step);
        }
        if (tail.size() > TAIL) {
            tail.remove();
        }
        return false;
    }

    long skipped() {
        return skipped;
    }

    boolean hasEbbed() {
        return skipped > 0 && clock.getAsLong() - lastRow >= QUIET;
    }

    /** Ends the flood, and returns its last steps. */
    List<Step> drain() {
        List<Step> last = List.copyOf(tail);
        tail.clear();
        skipped = 0;
        rows = 0;
        return last;
    }
}
