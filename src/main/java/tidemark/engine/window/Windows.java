package tidemark.engine.window;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tidemark.engine.time.Due;
import tidemark.engine.time.TimeDomain;
import tidemark.engine.time.Watermark;
import tidemark.engine.window.Firing.Cause;

/** Every key's windows: Flink's {@code WindowOperator}. All keys share the one watermark. */
public final class Windows {
    private final Windowing rules;
    private final Predicate<String> holdsKey;
    private final boolean hasOwnTrigger;
    private final LiveWindows live;
    private final EndedSessions endedSessions;
    private final RecentAssignments recent;
    private final Results results;
    private final EarlyFirings early;
    private final @Nullable SliceBuffer sqlBuffer;
    private List<WindowState> forgotten = List.of();
    private long nextDue = Long.MAX_VALUE;

    /** How far the windows' kind of time has come. */
    private long now;

    public Windows(Windowing rules, long clock, int room, Predicate<String> holdsKey) {
        this.rules = rules;
        this.holdsKey = holdsKey;
        this.hasOwnTrigger = !(rules.trigger() instanceof Trigger.Default);
        this.recent = new RecentAssignments(rules);
        this.live = new LiveWindows(rules, room);
        this.endedSessions = new EndedSessions(room / 4);
        this.results = new Results(rules, clock);
        this.now = rules.domain().now(Watermark.NONE, clock);
        this.early = new EarlyFirings(rules.trigger(), results);
        this.sqlBuffer = SliceBuffer.mayShowUnder(rules) ? new SliceBuffer(rules) : null;
    }

    /** The windows of a timestamp, as they stand under the watermark that an event meets. */
    public List<Assignment> assign(String key, long timestamp) {
        List<Assignment> known = recent.find(timestamp, now);
        List<Assignment> assignments = known != null ? known : assignAfresh(key, timestamp);
        live.checkRoom(key, assignments);
        return assignments;
    }

    private List<Assignment> assignAfresh(String key, long timestamp) {
        var assignments = new ArrayList<Assignment>(1);
        for (TimeWindow window : rules.assign(timestamp)) {
            assignments.add(judge(key, window));
        }
        recent.add(timestamp, assignments);
        return assignments;
    }

    private Assignment judge(String key, TimeWindow own) {
        // By the clock, a session that ends as the event is processed has fired, even if the event is still in transit.
        long lowestEnd = own.wallStart() + (rules.domain() == TimeDomain.PROCESSING_TIME ? 1 : 0);
        List<TimeWindow> merged = rules.merges() ? live.sessions.touching(key, own, lowestEnd) : List.of();
        TimeWindow window = merged.isEmpty() ? own : own.cover(merged.get(0)).cover(merged.get(merged.size() - 1));
        if (!merged.isEmpty()) {
            rules.trigger().check(window.end() - window.start(), rules.domain());
        }
        return new Assignment(window, stageOf(window), rules, merged);
    }

    public WindowStage stageOf(TimeWindow window) {
        if (now >= rules.cleanupTime(window)) {
            return WindowStage.FORGOTTEN;
        }
        return now >= rules.dueTime(window) ? WindowStage.COMPLETE : WindowStage.OPEN;
    }

    /** Puts an event into those of its windows that are not forgotten, and asks the trigger whether each fires. */
    public void add(
            List<Assignment> windows,
            String key,
            long eventTime,
            long timestamp,
            @Nullable BigDecimal value,
            int step) {
        if (!holdsKey.test(key)) {
            return;
        }
        for (int i = 0; i < windows.size(); i++) {
            Assignment assignment = windows.get(i);
            if (assignment.stage() != WindowStage.FORGOTTEN) {
                Pane pane = paneFor(key, assignment, step);
                pane.add(eventTime, value);
                if (pane.isComplete || hasOwnTrigger) {
                    askTrigger(pane, timestamp, step);
                }
            }
        }
        if (sqlBuffer != null) {
            sqlBuffer.add(windows, key, eventTime, value, step);
        }
    }

    private void askTrigger(Pane pane, long timestamp, int step) {
        early.onEvent(pane, timestamp);
        boolean counts = !rules.trigger().firesWhenDue();
        if (rules.trigger().firesOnEvent(counts ? pane.addUnreported(step) : 0, pane.isComplete)) {
            results.fire(pane, counts ? Cause.COUNT : Cause.LATE_EVENT, 1, rules.dueTime(pane.window));
        }
    }

    private Pane paneFor(String key, Assignment assignment, int step) {
        boolean isNewSession = rules.merges() && !assignment.merged().contains(assignment.window());
        Pane pane = isNewSession ? null : live.find(key, assignment.window());
        return pane != null ? pane : create(key, assignment, step);
    }

    private Pane create(String key, Assignment assignment, int step) {
        var pane = new Pane(key, assignment.window(), rules, step);
        pane.isComplete = assignment.stage() == WindowStage.COMPLETE;
        for (TimeWindow session : assignment.merged()) {
            Pane part = live.merge(key, session);
            early.delete(part);
            pane.absorb(part);
        }
        early.register(pane);
        live.add(pane);
        nextDue = Math.min(nextDue, pane.isComplete ? rules.cleanupTime(pane.window) : rules.dueTime(pane.window));
        return pane;
    }

    /** Completes the windows that are now due, and forgets those whose allowedLateness has run out. */
    public void advanceTo(Watermark watermark, long clock) {
        results.clock = clock;
        now = rules.domain().now(watermark, clock);
        // What a rise does to open windows comes before it completes any.
        if (watermark.isAbove(results.watermark)) {
            results.watermark = watermark;
            early.onRise(watermark);
            if (sqlBuffer != null) {
                sqlBuffer.onRise(watermark);
            }
        }
        if (now >= nextDue) {
            completeAndForget();
        }
    }

    private void completeAndForget() {
        while (!live.kept.isEmpty() && now >= nextCleanup()) {
            live.kept.takeFirst().forEach(this::forget);
        }
        var due = new ArrayList<Pane>();
        while (!live.open.isEmpty() && now >= nextCompletion()) {
            due.addAll(live.takeFirstOpen());
        }
        if (sqlBuffer != null) {
            // Each window sets the next one's timer, even where clocks that jump make that one due sooner.
            due.sort(Comparator.comparingLong(pane -> pane.window.wallEnd()));
        }
        due.forEach(this::complete);
        nextDue = Math.min(nextCompletion(), nextCleanup());
    }

    private void complete(Pane pane) {
        pane.isComplete = true;
        List<Integer> heldBack = sqlBuffer == null ? List.of() : sqlBuffer.onDue(pane);
        if (rules.trigger().firesWhenDue()) {
            Cause cause = rules.domain() == TimeDomain.PROCESSING_TIME ? Cause.CLOCK : Cause.WATERMARK;
            results.fire(pane, cause, 1, rules.dueTime(pane.window));
        }
        if (!heldBack.isEmpty()) {
            heldBack.forEach(pane::addUnreported);
        }
        if (now >= rules.cleanupTime(pane.window)) {
            forget(pane);
        } else {
            live.kept.add(pane);
        }
    }

    private void forget(Pane pane) {
        forgotten = forgotten.isEmpty() ? new ArrayList<>() : forgotten;
        forgotten.add(pane.state());
        if (rules.merges()) {
            live.sessions.remove(pane.key, pane.window);
            endedSessions.add(pane.key, pane.window, rules.assigner().size());
        }
    }

    private long nextCompletion() {
        return live.open.isEmpty() ? Long.MAX_VALUE : rules.dueTime(live.open.first());
    }

    private long nextCleanup() {
        return live.kept.isEmpty() ? Long.MAX_VALUE : rules.cleanupTime(live.kept.first());
    }

    /**
     * With a gap of 5s, an event at 4s belongs to the session [0s, 5s). If that is forgotten while [4s, 9s) is still
     * open, Flink accepts the event into a session of its own, and one visit is reported as two.
     */
    public @Nullable Assignment missedSession(String key, long timestamp) {
        TimeWindow ended =
                rules.merges() ? endedSessions.touchedBy(key, rules.clocks().wallTime(timestamp)) : null;
        return ended == null ? null : new Assignment(ended, WindowStage.FORGOTTEN, rules, List.of());
    }

    /** When time alone next gets a result out of an open window. It never does from an empty one, or under a count. */
    public Optional<Due> nextResult(WindowState window) {
        Pane pane = requireNonNull(live.find(window.key(), window.window()));
        if (pane.isEmpty() || pane.isComplete || !rules.trigger().firesWhenDue()) {
            return Optional.empty();
        }
        if (pane.timer < window.window().lastMillisecond()) {
            return Optional.of(Due.afterRise(pane.timer, results.watermark));
        }
        return Optional.of(sqlBuffer == null ? window.due() : new Due(rules.domain(), sqlBuffer.firesAt(window)));
    }

    /** No window is completed or forgotten before this time. */
    public long nextDue() {
        return nextDue;
    }

    public LiveWindows live() {
        return live;
    }

    public List<Firing> takeFired() {
        return results.take();
    }

    public List<WindowState> takeForgotten() {
        List<WindowState> taken = forgotten;
        forgotten = List.of();
        return taken;
    }
}
