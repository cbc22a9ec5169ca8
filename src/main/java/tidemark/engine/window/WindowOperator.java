package tidemark.engine.window;

import static java.util.Objects.requireNonNull;

import java.util.List;
import tidemark.engine.time.TimerService;
import tidemark.engine.window.Firing.Timing;

/**
 * Flink's {@code WindowOperator}. Two things can happen to a window, an element and a timer. Each time the trigger is
 * asked whether it fires, and the last of its timers forgets it. All keys share the one watermark.
 */
public sealed class WindowOperator permits CumulateOperator {
    /** Where firings go, and windows as they are forgotten. */
    public interface Output {
        void onFired(Firing firing);

        void onForgotten(WindowState window);
    }

    final WindowRules rules;
    final Panes panes;
    final TimerService<Pane> timers;
    final Output output;
    private final Trigger trigger;

    WindowOperator(LiveWindows live, Output output) {
        this.rules = live.rules;
        this.trigger = rules.trigger();
        this.panes = live.panes;
        this.timers = live.timers;
        this.output = output;
    }

    public static WindowOperator of(LiveWindows live, Output output) {
        return live.rules.cumulates() ? new CumulateOperator(live, output) : new WindowOperator(live, output);
    }

    public final Reception processElement(Element element) {
        List<Assignment> windows = assignWindows(element);
        if (areAllLate(windows)) {
            // It is dropped, or sent to the side output if the job has one.
            return new Reception(windows, true);
        }
        if (panes.holds(element.key())) {
            addToWindows(element, windows);
        }
        return new Reception(windows, false);
    }

    /** Being behind the watermark loses nothing. An element is turned away only if every one of its windows is late. */
    private boolean areAllLate(List<Assignment> windows) {
        for (int at = windows.size() - 1; at >= 0; at--) {
            if (!isWindowLate(windows.get(at).assigned(), rules, timers.currentTime())) {
                return false;
            }
        }
        return true;
    }

    /** With 2s of allowed lateness, [0s, 3s) takes elements until the watermark reaches 4.999s. */
    static boolean isWindowLate(Window window, WindowRules rules, long watermark) {
        return cleanupTime(window, rules) <= watermark;
    }

    /** When a window is forgotten. */
    static long cleanupTime(Window window, WindowRules rules) {
        return rules.keepsFired() ? window.maxTimestamp() + rules.allowedLateness() : window.maxTimestamp();
    }

    void addToWindows(Element element, List<Assignment> windows) {
        panes.checkLimits(element.key(), windows);
        for (Assignment window : windows) {
            if (isWindowLate(window.assigned(), rules, timers.currentTime())) {
                continue;
            }
            Pane pane = paneFor(element, window);
            pane.contents.add(element);
            TriggerResult result = trigger.onElement(element, pane, timers);
            if (result.isFire()) {
                Timing timing = window.stage() == WindowStage.OPEN ? Timing.EARLY : Timing.LATE;
                emitWindowContents(pane, result, timing, pane.maxTimestamp);
            }
        }
    }

    /** The watermark, or under processing time the clock, has passed this time. */
    public final void advanceTo(long time) {
        timers.advanceTo(time, this::onEventTime);
    }

    void onEventTime(Pane pane, long time) {
        TriggerResult result = trigger.onEventTime(time, pane, timers);
        if (result.isFire()) {
            emitWindowContents(pane, result, pane.timingOfTimer(time), time);
        }
        if (time == pane.cleanupTime) {
            panes.remove(pane);
            output.onForgotten(pane.state(true));
        }
    }

    /** An element's windows as it would find them now, earliest first. Nothing changes. */
    public List<Assignment> assignWindows(Element element) {
        List<Window> windows = rules.assignWindows(element.timestamp());
        if (rules.merges()) {
            return List.of(mergedSession(element.key(), windows.get(0)));
        }
        long now = timers.currentTime();
        // One window is the usual case, and is spared the stream.
        return windows.size() == 1
                ? List.of(Assignment.of(windows.get(0), List.of(), rules, now))
                : windows.stream()
                        .map(window -> Assignment.of(window, List.of(), rules, now))
                        .toList();
    }

    /** A session is late only if the whole that it merges into is. */
    private Assignment mergedSession(String key, Window own) {
        List<Window> touched = panes.sessionsTouching(key, own);
        Window whole = own;
        for (Window session : touched) {
            whole = whole.cover(session);
        }
        return Assignment.of(whole, touched, rules, timers.currentTime());
    }

    /** A new pane takes in the sessions that it joins, and gets the timer that will forget it. */
    private Pane paneFor(Element element, Assignment window) {
        Pane pane = panes.find(element.key(), window.assigned());
        if (pane == null) {
            pane = new Pane(element.key(), window.assigned(), rules, window.stage(), element.step());
            mergeSessions(window.mergedSessions(), pane);
            panes.add(pane);
            timers.register(pane, pane.cleanupTime);
        }
        return pane;
    }

    private void mergeSessions(List<Window> sessions, Pane into) {
        for (Window session : sessions) {
            Pane part = requireNonNull(panes.find(into.key, session));
            into.merge(part);
            trigger.onMerge(part, into, timers);
            trigger.clear(part, timers);
            timers.delete(part, part.cleanupTime);
            panes.remove(part);
        }
    }

    /** An empty window gives no result. When several early firings fall due together, purging empties it for all but the first. */
    private void emitWindowContents(Pane pane, TriggerResult result, Timing timing, long timer) {
        if (pane.contents.isEmpty()) {
            return;
        }
        long repeats = rules.purges() ? 1 : result.repeats();
        output.onFired(pane.fire(result.cause(), timing, repeats, timer, timers.currentWatermark()));
        if (rules.purges()) {
            pane.contents.clear();
        }
    }
}
