package tidemark.explain.trial;

import java.util.Comparator;
import tidemark.engine.window.TimeWindow;
import tidemark.engine.window.WindowRules;
import tidemark.engine.window.WindowState;

/**
 * Names one key's window, whatever it holds.
 *
 * @param wallLength tells apart two that have the same instants, as where one ends in an hour that the clocks skip
 */
public record WindowId(String key, TimeWindow window, long wallLength) implements Comparable<WindowId> {
    public static WindowId of(WindowState state) {
        return of(state.key(), state.wall(), state.rules());
    }

    public static WindowId of(String key, TimeWindow wall, WindowRules rules) {
        return new WindowId(key, rules.assigner().inInstants(wall), wall.end() - wall.start());
    }

    @Override
    public int compareTo(WindowId other) {
        return Comparator.comparing(WindowId::window)
                .thenComparing(WindowId::key)
                .thenComparingLong(WindowId::wallLength)
                .compare(this, other);
    }
}
