package tidemark.engine.window;

import static java.util.Objects.requireNonNull;

import java.util.List;
import tidemark.engine.window.Firing.Timing;

/**
 * Flink's {@code WindowOperator}. Two things can happen to a window, an element and a timer. Each time the trigger is
 * asked whether it fires, and the last of its timers forgets it.
 */
final class WindowOperator implements Windows {
    private final WindowRules rules;
    private final Trigger trigger;
    private final Panes panes;
    private final TimerService timers;
    private final Output output;

    WindowOperator(LiveWindows live, Output output) {
        this.rules = live.rules;
        this.trigger = rules.trigger();
        this.panes = live.panes;
        this.timers = live.timers;
        this.output = output;
    }

    @Override
    public List<Assignment> processElement(Element element) {
        List<Assignment> windows = assignWindows(element);
        panes.checkLimits(element.key(), windows);
        for (Assignment window : windows) {
            // The watermark has reached the window's last millisecond plus allowedLateness: see WindowRules.stageOf.
            // An element whose every window is late is dropped or side-output: see Placement.Timeliness.
            if (window.isWindowLate()) {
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
        return windows;
    }

    @Override
    public void advanceTo(long time) {
        timers.advanceTo(time, this::onEventTime);
    }

    /** Under processing time the clock fires the same timers. */
    private void onEventTime(Pane pane, long time) {
        TriggerResult result = trigger.onEventTime(time, pane, timers);
        if (result.isFire()) {
            emitWindowContents(pane, result, pane.timingOfTimer(time), time);
        }
        if (time == pane.cleanupTime) {
            panes.remove(pane);
            output.forgotten().accept(pane.state(true));
        }
    }

    @Override
    public List<Assignment> assignWindows(Element element) {
        List<TimeWindow> windows = rules.assigner().assignWindows(element.timestamp());
        if (rules.merges()) {
            return List.of(mergedSession(element.key(), windows.get(0)));
        }
        // One window is the usual case, and is spared the stream.
        return windows.size() == 1
                ? List.of(assignment(windows.get(0), List.of()))
                : windows.stream().map(window -> assignment(window, List.of())).toList();
    }

    /** A session is late only if the whole that it merges into is. */
    private Assignment mergedSession(String key, TimeWindow own) {
        List<TimeWindow> touched = panes.sessionsTouching(key, own);
        TimeWindow whole = own;
        for (TimeWindow session : touched) {
            whole = whole.cover(session);
        }
        return assignment(whole, touched);
    }

    private Assignment assignment(TimeWindow window, List<TimeWindow> merged) {
        return new Assignment(window, rules.stageOf(window, timers.currentTime()), rules, merged);
    }

    /** A new pane takes in the sessions that it joins, and gets the timer that will forget it. */
    private Pane paneFor(Element element, Assignment window) {
        Pane pane = panes.find(element.key(), window.wall());
        if (pane == null) {
            pane = new Pane(element.key(), window, element.step());
            mergeSessions(window.mergedWalls(), pane);
            panes.add(pane);
            timers.register(pane, pane.cleanupTime);
        }
        return pane;
    }

    private void mergeSessions(List<TimeWindow> sessions, Pane into) {
        for (TimeWindow session : sessions) {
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
        output.fired().accept(pane.fire(result.cause(), timing, repeats, timer, timers.currentWatermark()));
        if (rules.purges()) {
            pane.contents.clear();
        }
    }
}
