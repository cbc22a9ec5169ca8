package tidemark.engine.window;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tidemark.engine.limit.Rejection;
import tidemark.engine.time.TimeDomain;

/** The panes that are live, by key and window: what Flink keeps in its state backend. */
final class Panes {
    /** A window of CUMULATE that has no pane yet takes memory only as it fires, and then about a quarter as much. */
    private static final int LATER_WINDOWS_PER_PANE = 4;

    private record Id(String key, long start, long end) {
        Id(String key, Window window) {
            this(key, window.start(), window.end());
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Id id && end == id.end && start == id.start && key.equals(id.key);
        }

        /** Window ends are round numbers, and keys such as k1 and k2 are neighbours. A large prime keeps them apart. */
        @Override
        public int hashCode() {
            return key.hashCode() + 1_000_000_007 * Long.hashCode(end);
        }
    }

    private final Map<Id, Pane> panes = new HashMap<>();

    /** Each key's windows in order, where they depend on each other: Flink's {@code MergingWindowSet}. */
    private final Map<String, NavigableSet<Window>> windowsByKey = new HashMap<>();

    private final boolean keepsOrder;
    private final WindowRules rules;

    private final Predicate<String> holdsKey;
    private long laterWindows;
    private int limit;

    Panes(WindowRules rules, int limit, Predicate<String> holdsKey) {
        this.holdsKey = holdsKey;
        this.rules = rules;
        this.limit = limit;
        this.keepsOrder = rules.merges() || rules.cumulates();
    }

    /** Like one of Flink's parallel window tasks, an operator gets every watermark but may hold some keys only. */
    boolean holds(String key) {
        return holdsKey.test(key);
    }

    @Nullable
    Pane find(String key, Window window) {
        return panes.get(new Id(key, window));
    }

    void add(Pane pane) {
        panes.put(new Id(pane.key, pane.window), pane);
        if (keepsOrder) {
            windowsByKey.computeIfAbsent(pane.key, unused -> new TreeSet<>()).add(pane.window);
        }
    }

    void remove(Pane pane) {
        panes.remove(new Id(pane.key, pane.window));
        if (keepsOrder) {
            NavigableSet<Window> own = windowsOf(pane.key);
            own.remove(pane.window);
            if (own.isEmpty()) {
                windowsByKey.remove(pane.key);
            }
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
        return windowsOf(key).higher(new TimeWindow(Long.MAX_VALUE, time));
    }

    private NavigableSet<Window> windowsOf(String key) {
        return windowsByKey.getOrDefault(key, Collections.emptyNavigableSet());
    }

    /** Rejects an event that would make too many panes, or a session that would fire too often. */
    void checkLimits(String key, List<Assignment> windows) {
        if (rules.merges()) {
            Window session = windows.get(0).assigned();
            rules.trigger().checkWindowLength(session.end() - session.start());
        }
        if (panes.size() + windows.size() > limit) {
            long added = windows.stream()
                    .filter(each -> !each.isWindowLate() && find(key, each.assigned()) == null)
                    .count();
            if (added > 0 && panes.size() + added > limit) {
                throw new Rejection(Rejection.Reason.LIVE_WINDOWS, panes.size(), limit);
            }
        }
    }

    /** Counts windows of CUMULATE that are open but have no pane yet, or rejects them. */
    void addLaterWindows(long count) {
        long most = (long) LATER_WINDOWS_PER_PANE * (limit - panes.size());
        if (count > 0 && laterWindows + count > most) {
            throw new Rejection(Rejection.Reason.LIVE_WINDOWS, windows(), windows());
        }
        laterWindows += count;
    }

    void limitTo(int most) {
        limit = most;
    }

    int windows() {
        return (int) (panes.size() + laterWindows);
    }

    /** The memory that the windows take, in panes. */
    int footprint() {
        return (int) (panes.size() + laterWindows / LATER_WINDOWS_PER_PANE);
    }
}
