package tidemark.engine.window;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Each key's live sessions, by their ends. They never touch each other, so that is also the order in which they are due. */
final class Sessions {
    private final Map<String, NavigableMap<Long, Pane>> byKey = new HashMap<>();

    @Nullable
    Pane find(String key, TimeWindow window) {
        Pane session = of(key).get(window.wallEnd());
        return session != null && session.window.equals(window) ? session : null;
    }

    /** Those that touch a new one are neighbours in order. */
    List<TimeWindow> touching(String key, TimeWindow window, long lowestEnd) {
        var touching = new ArrayList<TimeWindow>(2);
        Pane next = endingFrom(key, lowestEnd);
        while (next != null && next.window.touches(window)) {
            touching.add(next.window);
            next = next.window.wallEnd() < window.wallEnd() ? endingFrom(key, next.window.wallEnd() + 1) : null;
        }
        return touching;
    }

    @Nullable
    Pane endingFrom(String key, long end) {
        Map.Entry<Long, Pane> next = of(key).ceilingEntry(end);
        return next == null ? null : next.getValue();
    }

    /** Returns whether it is its key's first. */
    boolean add(Pane pane) {
        NavigableMap<Long, Pane> own = byKey.computeIfAbsent(pane.key, unused -> new TreeMap<>());
        own.put(pane.window.wallEnd(), pane);
        return own.firstKey() == pane.window.wallEnd();
    }

    Pane remove(String key, TimeWindow session) {
        NavigableMap<Long, Pane> own = of(key);
        Pane pane = requireNonNull(own.remove(session.wallEnd()));
        if (own.isEmpty()) {
            byKey.remove(key);
        }
        return pane;
    }

    void forEach(Consumer<Pane> action) {
        byKey.values().forEach(own -> own.values().forEach(action));
    }

    private NavigableMap<Long, Pane> of(String key) {
        return byKey.getOrDefault(key, Collections.emptyNavigableMap());
    }
}
