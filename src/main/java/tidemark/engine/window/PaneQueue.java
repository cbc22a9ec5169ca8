package tidemark.engine.window;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Panes in the order in which they are due. All keys' panes of one window are due together, so only windows are kept in order. */
final class PaneQueue {
    private static final int RECENT_BITS = 6;

    private record Recent(TimeWindow window, Map<String, Pane> panes) {}

    private final NavigableMap<TimeWindow, Map<String, Pane>> byWindow = new TreeMap<>();

    /** Events keep coming for the same few windows, and this finds those without a search. */
    private final @Nullable Recent[] recent = new Recent[1 << RECENT_BITS];

    private int size;

    void add(Pane pane) {
        byWindow.computeIfAbsent(pane.window, unused -> new HashMap<>(2)).put(pane.key, pane);
        size++;
    }

    @Nullable
    Pane find(String key, TimeWindow window) {
        Recent known = recent[slotOf(window)];
        return known != null && known.window().compareTo(window) == 0
                ? known.panes().get(key)
                : search(key, window);
    }

    private @Nullable Pane search(String key, TimeWindow window) {
        Map<String, Pane> panes = byWindow.get(window);
        recent[slotOf(window)] = panes == null ? null : new Recent(window, panes);
        return panes == null ? null : panes.get(key);
    }

    private static int slotOf(TimeWindow window) {
        return (int) ((window.end() * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - RECENT_BITS));
    }

    void remove(Pane pane) {
        recent[slotOf(pane.window)] = null;
        byWindow.computeIfPresent(pane.window, (window, panes) -> {
            panes.remove(pane.key);
            return panes.isEmpty() ? null : panes;
        });
        size--;
    }

    TimeWindow first() {
        return byWindow.firstKey();
    }

    /** Takes out every key's pane of the first window. */
    List<Pane> takeFirst() {
        recent[slotOf(first())] = null;
        List<Pane> panes = byKey(byWindow.pollFirstEntry().getValue());
        size -= panes.size();
        return panes;
    }

    Stream<Pane> stream() {
        return byWindow.values().stream().flatMap(panes -> byKey(panes).stream());
    }

    /** Flink leaves the order of keys open. Here it is fixed, so that a run always prints the same. */
    private static List<Pane> byKey(Map<String, Pane> panes) {
        var sorted = new ArrayList<>(panes.values());
        sorted.sort(null);
        return sorted;
    }

    boolean isEmpty() {
        return size == 0;
    }

    int size() {
        return size;
    }
}
