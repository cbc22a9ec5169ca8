package tidemark.engine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tidemark.engine.Placement.Assignment;
import tidemark.engine.Placement.WindowStage;

/**
 * Every key's windows: Flink's {@code WindowOperator}. A window is open until it is complete, then fires and is kept
 * for allowedLateness, and then is forgotten. All keys share the one watermark.
 */
final class Windows {
    private final Settings settings;
    private int capacity;
    private final Map<String, NavigableMap<TimeWindow, Pane>> byKey = new HashMap<>();
    private final NavigableSet<Pane> open = new TreeSet<>();
    private final NavigableSet<Pane> kept = new TreeSet<>();
    private final List<Firing> fired = new ArrayList<>();
    private final List<WindowState> forgotten = new ArrayList<>();
    private final Predicate<String> holdsKey;

    private final EndedSessions endedSessions;

    private long nextDue = Long.MAX_VALUE;

    Windows(Settings settings, int capacity, Predicate<String> holdsKey) {
        this.capacity = capacity;
        this.settings = settings;
        this.holdsKey = holdsKey;
        this.endedSessions = new EndedSessions(capacity / 4);
    }

    /** Offers an event to each of its windows, under the watermark that stood when it arrived. */
    List<Assignment> add(Input.Event event, long eventTime, long timestamp, Watermark watermark, long clock, int step) {
        List<TimeWindow> assigned = settings.window().assign(timestamp, settings.offset());
        checkRoom(event.key(), assigned);
        if (assigned.size() == 1) {
            return List.of(offer(event, eventTime, assigned.get(0), watermark, clock, step));
        }
        var assignments = new ArrayList<Assignment>();
        for (TimeWindow window : assigned) {
            assignments.add(offer(event, eventTime, window, watermark, clock, step));
        }
        return List.copyOf(assignments);
    }

    private Assignment offer(
            Input.Event event, long eventTime, TimeWindow own, Watermark watermark, long clock, int step) {
        List<TimeWindow> merged = sessionsTouching(event.key(), own);
        TimeWindow window = coverAll(own, merged);
        WindowStage stage = stateOf(window, watermark);
        if (stage != WindowStage.FORGOTTEN && holdsKey.test(event.key())) {
            Pane pane = find(event.key(), window);
            pane = pane != null ? pane : create(event.key(), window, merged, stage, step);
            pane.add(eventTime, event.value());
            if (stage == WindowStage.COMPLETE) {
                fire(pane, Firing.Cause.LATE_EVENT, watermark, clock);
            }
        }
        return new Assignment(window, stage, cleanupTime(window), merged);
    }

    /**
     * With a gap of 5s, an event at 4s belongs to the session [0s, 5s). If that is forgotten while [4s, 9s) is still
     * open, Flink accepts the event into a session of its own, and one visit is reported as two.
     */
    @Nullable
    Assignment missedSession(String key, long timestamp) {
        TimeWindow ended = endedSessions.touchedBy(key, timestamp);
        return ended == null ? null : new Assignment(ended, WindowStage.FORGOTTEN, cleanupTime(ended), List.of());
    }

    boolean hasForgotten(TimeWindow window, Watermark watermark, long clock) {
        return stateOf(window, progress(watermark, clock)) == WindowStage.FORGOTTEN;
    }

    /** At 24.000s on the clock, the millisecond 23.999s is over: the same claim that a watermark of 23.999s makes. */
    private Watermark progress(Watermark watermark, long clock) {
        return followsClock() ? new Watermark(clock - 1) : watermark;
    }

    /** Fires the windows that are now complete, and forgets those whose allowedLateness has run out. */
    void advanceTo(Watermark watermark, long clock) {
        Watermark progress = progress(watermark, clock);
        if (progress.hasReached(nextDue)) {
            fireAndForget(progress, watermark, clock);
        }
    }

    private void fireAndForget(Watermark progress, Watermark watermark, long clock) {
        while (!kept.isEmpty() && progress.hasReached(cleanupTime(kept.first().window()))) {
            forget(requireNonNull(kept.pollFirst()));
        }
        while (!open.isEmpty() && open.first().window().isCompleteAt(progress)) {
            Pane pane = requireNonNull(open.pollFirst());
            if (followsClock()) {
                fire(pane, Firing.Cause.CLOCK, watermark, pane.window().end());
            } else {
                fire(pane, Firing.Cause.WATERMARK, watermark, clock);
            }
            if (progress.hasReached(cleanupTime(pane.window()))) {
                forget(pane);
            } else {
                kept.add(pane);
            }
        }

        nextDue = Math.min(
                open.isEmpty() ? Long.MAX_VALUE : open.first().window().lastMillisecond(),
                kept.isEmpty() ? Long.MAX_VALUE : cleanupTime(kept.first().window()));
    }

    private WindowStage stateOf(TimeWindow window, Watermark watermark) {
        if (watermark.hasReached(cleanupTime(window))) {
            return WindowStage.FORGOTTEN;
        }
        return window.isCompleteAt(watermark) ? WindowStage.COMPLETE : WindowStage.OPEN;
    }

    /** Nothing can be late by the clock, so a processing-time window is forgotten as it fires. */
    private long cleanupTime(TimeWindow window) {
        return window.lastMillisecond() + (followsClock() ? 0 : settings.allowedLateness());
    }

    private boolean followsClock() {
        return settings.time() == Settings.Time.PROCESSING;
    }

    /** One key's sessions never touch each other, so those that touch a new one are neighbours in order. */
    private List<TimeWindow> sessionsTouching(String key, TimeWindow window) {
        if (!(settings.window() instanceof WindowAssigner.Session) || !byKey.containsKey(key)) {
            return List.of();
        }
        // By the clock, a session that ends as the event is processed has fired, even if the event is still in transit.
        long lowestEnd = followsClock() ? window.start() + 1 : window.start();
        var touching = new ArrayList<TimeWindow>();
        for (TimeWindow session : byKey.get(key)
                .tailMap(new TimeWindow(Long.MIN_VALUE, lowestEnd))
                .keySet()) {
            if (!session.touches(window)) {
                break;
            }
            touching.add(session);
        }
        return List.copyOf(touching);
    }

    private static TimeWindow coverAll(TimeWindow window, List<TimeWindow> sessions) {
        return sessions.isEmpty() ? window : window.cover(sessions.get(0)).cover(sessions.get(sessions.size() - 1));
    }

    private Pane create(String key, TimeWindow window, List<TimeWindow> merged, WindowStage stage, int step) {
        var pane = new Pane(key, window, cleanupTime(window), step);
        for (TimeWindow session : merged) {
            Pane part = requireNonNull(find(key, session));
            (part.isComplete() ? kept : open).remove(part);
            unlist(part);
            pane.absorb(part);
        }
        byKey.computeIfAbsent(key, unused -> new TreeMap<>()).put(window, pane);
        (stage == WindowStage.OPEN ? open : kept).add(pane);
        nextDue = Math.min(nextDue, stage == WindowStage.OPEN ? window.lastMillisecond() : cleanupTime(window));
        return pane;
    }

    private @Nullable Pane find(String key, TimeWindow window) {
        NavigableMap<TimeWindow, Pane> panes = byKey.get(key);
        return panes == null ? null : panes.get(window);
    }

    private void forget(Pane pane) {
        unlist(pane);
        forgotten.add(pane.state());
        if (settings.window() instanceof WindowAssigner.Session && settings.time() == Settings.Time.EVENT) {
            endedSessions.add(pane.key(), pane.window(), settings.window().size());
        }
    }

    private void unlist(Pane pane) {
        NavigableMap<TimeWindow, Pane> panes = requireNonNull(byKey.get(pane.key()));
        panes.remove(pane.window());
        if (panes.isEmpty()) {
            byKey.remove(pane.key());
        }
    }

    private void fire(Pane pane, Firing.Cause cause, Watermark watermark, long clock) {
        fired.add(new Firing(pane.fire(), cause, watermark, clock));
    }

    private void checkRoom(String key, List<TimeWindow> assigned) {
        int room = capacity - size();
        if (assigned.size() > room
                && assigned.stream().filter(window -> find(key, window) == null).count() > room) {
            throw new Rejection(Rejection.Reason.LIVE_WINDOWS, size(), capacity);
        }
    }

    void limitTo(int windows) {
        capacity = windows;
    }

    int openCount() {
        return open.size();
    }

    int size() {
        return open.size() + kept.size();
    }

    /** No window fires or is forgotten at a lower watermark than this. */
    long nextDue() {
        return nextDue;
    }

    List<Firing> takeFired() {
        return take(fired);
    }

    List<WindowState> takeForgotten() {
        return take(forgotten);
    }

    static <T> List<T> take(List<T> items) {
        if (items.isEmpty()) {
            return List.of();
        }
        List<T> taken = List.copyOf(items);
        items.clear();
        return taken;
    }

    Stream<WindowState> open() {
        return open.stream().map(Pane::state);
    }

    Stream<WindowState> kept() {
        return kept.stream().map(Pane::state);
    }
}
