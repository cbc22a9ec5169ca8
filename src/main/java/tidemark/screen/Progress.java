package tidemark.screen;

import java.util.function.IntConsumer;
import java.util.function.LongSupplier;

/** Shows on a terminal how far some work has come, once it has taken long enough for anyone to wonder. */
public final class Progress implements AutoCloseable {
    private static final long PATIENCE_MILLIS = 700;
    private static final long REFRESH_MILLIS = 100;

    private final Screen screen;
    private final LongSupplier stopwatch;
    private long next;

    public Progress(Screen screen) {
        this.screen = screen;
        this.stopwatch = screen.options().stopwatch();
        this.next = stopwatch.getAsLong() + PATIENCE_MILLIS;
    }

    public void show(String key, Object... howFar) {
        if (stopwatch.getAsLong() > next) {
            next = stopwatch.getAsLong() + REFRESH_MILLIS;
            screen.display().progress(screen.wording().say(key, howFar));
        }
    }

    /** For work that goes through the run's steps. */
    public IntConsumer ofSteps(int steps) {
        return step -> show("console.exporting", step, steps);
    }

    @Override
    public void close() {
        screen.display().progress("");
    }
}
