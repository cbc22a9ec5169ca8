package tidemark.explain.trial;

import java.util.Comparator;
import tidemark.engine.window.TimeWindow;
import tidemark.engine.window.Window;
import tidemark.engine.window.WindowState;

/**
 * Names one key's window, whatever it holds.
 *
 * @param wallLength tells apart two that have the same instants, as where one ends in an hour that the clocks skip
 */
public record WindowId(String key, TimeWindow window, long wallLength) implements Comparable<WindowId> {
    public static WindowId of(WindowState state) {
        return of(state.key(), state.assigned());
    }

    public static WindowId of(String key, Window window) {
        return new WindowId(key, window.inInstants(), window.end() - window.start());
    }

    @Override
    public int compareTo(WindowId other) {
        return Comparator.comparing(WindowId::window)
                .thenComparing(WindowId::key)
                .thenComparingLong(WindowId::wallLength)
                .compare(this, other);
    }
}
