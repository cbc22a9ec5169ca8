package tidemark.engine.window;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tidemark.engine.limit.Rejection;
import tidemark.engine.time.TimeDomain;

/** The panes that are live, by key and window: what Flink keeps in its state backend. */
final class Panes {
    /** A window of CUMULATE that has no pane yet takes memory only as it fires, and then about a quarter as much. */
    private static final int LATER_WINDOWS_PER_PANE = 4;

    private static final NavigableMap<Window, Pane> NONE = Collections.emptyNavigableMap();

    /** Each key's windows are in order, so this is also Flink's {@code MergingWindowSet}. */
    private final Map<String, NavigableMap<Window, Pane>> byKey = new HashMap<>();

    private final WindowRules rules;

    private final Predicate<String> holdsKey;
    private int size;
    private long laterWindows;
    private int limit;

    Panes(WindowRules rules, int limit, Predicate<String> holdsKey) {
        this.holdsKey = holdsKey;
        this.rules = rules;
        this.limit = limit;
    }

    /** Like one of Flink's parallel window tasks, an operator gets every watermark but may hold some keys only. */
    boolean holds(String key) {
        return holdsKey.test(key);
    }

    @Nullable
    Pane find(String key, Window window) {
        return panesOf(key).get(window);
    }

    void add(Pane pane) {
        byKey.computeIfAbsent(pane.key, unused -> new TreeMap<>()).put(pane.window, pane);
        size++;
    }

    void remove(Pane pane) {
        NavigableMap<Window, Pane> own = panesOf(pane.key);
        own.remove(pane.window);
        size--;
        if (own.isEmpty()) {
            byKey.remove(pane.key);
        }
    }

    /** A key's sessions never touch each other, so those that touch a new one are neighbours in order. */
    List<Window> sessionsTouching(String key, Window window) {
        // By the clock, a session that ends as the event is processed has fired, even if the event is still in transit.
        long after = rules.domain() == TimeDomain.PROCESSING_TIME ? window.start() : window.start() - 1;
        var touching = new ArrayList<Window>(2);
        Window next = firstEndingAfter(key, after);
        while (next != null && next.intersects(window)) {
            touching.add(next);
            next = firstEndingAfter(key, next.end());
        }
        return touching;
    }

    @Nullable
    Window firstEndingAfter(String key, long time) {
        return panesOf(key).higherKey(new TimeWindow(Long.MAX_VALUE, time));
    }

    private NavigableMap<Window, Pane> panesOf(String key) {
        return byKey.getOrDefault(key, NONE);
    }

    /** Rejects an event that would make too many panes, or a session that would fire too often. */
    void checkLimits(String key, List<Assignment> windows) {
        if (rules.merges()) {
            Window session = windows.get(0).assigned();
            rules.trigger().checkWindowLength(session.end() - session.start());
        }
        if (size + windows.size() > limit) {
            long added = windows.stream()
                    .filter(each -> !each.isWindowLate() && find(key, each.assigned()) == null)
                    .count();
            if (added > 0 && size + added > limit) {
                throw new Rejection(Rejection.Reason.LIVE_WINDOWS, size, limit);
            }
        }
    }

    /** Counts windows of CUMULATE that are open but have no pane yet, or rejects them. */
    void addLaterWindows(long count) {
        long most = (long) LATER_WINDOWS_PER_PANE * (limit - size);
        if (count > 0 && laterWindows + count > most) {
            throw new Rejection(Rejection.Reason.LIVE_WINDOWS, windows(), windows());
        }
        laterWindows += count;
    }

    void limitTo(int most) {
        limit = most;
    }

    int windows() {
        return (int) (size + laterWindows);
    }

    /** The memory that the windows take, in panes. */
    int footprint() {
        return (int) (size + laterWindows / LATER_WINDOWS_PER_PANE);
    }
}
