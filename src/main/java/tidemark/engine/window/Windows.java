package tidemark.engine.window;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tidemark.engine.time.TimeDomain;
import tidemark.engine.time.Watermark;

/** Every key's windows: Flink's {@code WindowOperator}. All keys share the one watermark. */
public final class Windows {
    /** An event as the windows see it. Its timestamp chooses them; its own time and its value go into the result. */
    public record Element(
            String key,
            long eventTime,
            long timestamp,
            @Nullable BigDecimal value,
            int step) {}

    private final Windowing rules;
    private final Predicate<String> holdsKey;
    private final LiveWindows live;
    private final EndedSessions endedSessions;
    private final List<Firing> fired = new ArrayList<>();
    private final List<WindowState> forgotten = new ArrayList<>();
    private long nextDue = Long.MAX_VALUE;

    public Windows(Windowing rules, int room, Predicate<String> holdsKey) {
        this.rules = rules;
        this.holdsKey = holdsKey;
        this.live = new LiveWindows(room);
        this.endedSessions = new EndedSessions(room / 4);
    }

    /** Offers an event to each of its windows, under the watermark that stood when it arrived. */
    public List<Assignment> add(Element element, Watermark watermark, long clock) {
        List<TimeWindow> assigned = rules.assign(element.timestamp());
        live.checkRoom(element.key(), assigned);
        if (assigned.size() == 1) {
            return List.of(offer(element, assigned.get(0), watermark, clock));
        }
        return assigned.stream()
                .map(window -> offer(element, window, watermark, clock))
                .toList();
    }

    private Assignment offer(Element element, TimeWindow own, Watermark watermark, long clock) {
        List<TimeWindow> merged = rules.merges() ? sessionsTouching(element.key(), own) : List.of();
        TimeWindow window = merged.isEmpty() ? own : own.cover(merged.get(0)).cover(merged.get(merged.size() - 1));
        var assignment = new Assignment(window, rules.stageOf(window, watermark, clock), rules, merged);
        if (assignment.stage() != WindowStage.FORGOTTEN && holdsKey.test(element.key())) {
            Pane pane = live.find(element.key(), window);
            pane = pane != null ? pane : create(element, assignment);
            pane.add(element.eventTime(), element.value());
            if (assignment.stage() == WindowStage.COMPLETE) {
                fired.add(new Firing(pane.fire(), Firing.Cause.LATE_EVENT, watermark, clock));
            }
        }
        return assignment;
    }

    /** Fires the windows that are now due, and forgets those whose allowedLateness has run out. */
    public void advanceTo(Watermark watermark, long clock) {
        long now = rules.domain().now(watermark, clock);
        if (now >= nextDue) {
            fireAndForget(now, watermark, clock);
        }
    }

    private void fireAndForget(long now, Watermark watermark, long clock) {
        while (!live.kept.isEmpty() && now >= nextCleanup()) {
            live.kept.takeFirst().forEach(this::forget);
        }
        while (!live.open.isEmpty() && now >= nextFiring()) {
            for (Pane pane : live.open.takeFirst()) {
                fired.add(
                        switch (rules.domain()) {
                            case EVENT_TIME -> new Firing(pane.fire(), Firing.Cause.WATERMARK, watermark, clock);
                            case PROCESSING_TIME ->
                                new Firing(
                                        pane.fire(),
                                        Firing.Cause.CLOCK,
                                        watermark,
                                        pane.due().time());
                        });
                if (now >= pane.cleanupTime()) {
                    forget(pane);
                } else {
                    live.kept.add(pane);
                }
            }
        }
        nextDue = Math.min(nextFiring(), nextCleanup());
    }

    private long nextFiring() {
        return live.open.isEmpty() ? Long.MAX_VALUE : rules.dueTime(live.open.first());
    }

    private long nextCleanup() {
        return live.kept.isEmpty() ? Long.MAX_VALUE : rules.cleanupTime(live.kept.first());
    }

    /** By the clock, a session that ends as the event is processed has fired, even if the event is still in transit. */
    private List<TimeWindow> sessionsTouching(String key, TimeWindow window) {
        return live.touching(
                key, window, rules.domain() == TimeDomain.PROCESSING_TIME ? window.start() + 1 : window.start());
    }

    private Pane create(Element element, Assignment assignment) {
        var pane = new Pane(
                element.key(), assignment.window(), assignment.due(), assignment.cleanupTime(), element.step());
        for (TimeWindow session : assignment.merged()) {
            Pane part = requireNonNull(live.find(element.key(), session));
            (part.isComplete() ? live.kept : live.open).remove(part);
            live.removeSession(part);
            pane.absorb(part);
        }
        boolean isOpen = assignment.stage() == WindowStage.OPEN;
        if (rules.merges()) {
            live.addSession(pane);
        }
        (isOpen ? live.open : live.kept).add(pane);
        nextDue = Math.min(nextDue, isOpen ? pane.due().time() : pane.cleanupTime());
        return pane;
    }

    private void forget(Pane pane) {
        forgotten.add(pane.state());
        if (rules.merges()) {
            live.removeSession(pane);
            endedSessions.add(pane.key(), pane.window(), rules.assigner().size());
        }
    }

    /**
     * With a gap of 5s, an event at 4s belongs to the session [0s, 5s). If that is forgotten while [4s, 9s) is still
     * open, Flink accepts the event into a session of its own, and one visit is reported as two.
     */
    public @Nullable Assignment missedSession(String key, long timestamp) {
        TimeWindow ended = endedSessions.touchedBy(key, timestamp);
        return ended == null ? null : new Assignment(ended, WindowStage.FORGOTTEN, rules, List.of());
    }

    /** No window fires or is forgotten before this time. */
    public long nextDue() {
        return nextDue;
    }

    public LiveWindows live() {
        return live;
    }

    public List<Firing> takeFired() {
        return take(fired);
    }

    public List<WindowState> takeForgotten() {
        return take(forgotten);
    }

    private static <T> List<T> take(List<T> items) {
        if (items.isEmpty()) {
            return List.of();
        }
        List<T> taken = List.copyOf(items);
        items.clear();
        return taken;
    }
}
