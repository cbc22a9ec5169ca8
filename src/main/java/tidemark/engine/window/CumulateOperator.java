package tidemark.engine.window;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * SQL's CUMULATE. With a step of 1s an event is in up to 86,400 windows of its day, so as in Flink it is put only into
 * the first that is still open. Each window hands what it holds on to the next as it fires.
 */
final class CumulateOperator implements Windows {
    private final WindowRules rules;
    private final Panes panes;
    private final TimerService timers;
    private final Output output;

    CumulateOperator(LiveWindows live, Output output) {
        this.rules = live.rules;
        this.panes = live.panes;
        this.timers = live.timers;
        this.output = output;
    }

    @Override
    public List<Assignment> processElement(Element element) {
        List<Assignment> windows = assignWindows(element);
        Assignment first = Assignment.first(WindowStage.OPEN, windows).orElse(null);
        if (first != null) {
            panes.addLaterWindows(windowsOpenedBy(element.key(), first.wall()));
            paneFor(element.key(), first, element.step()).contents.add(element);
        }
        return windows;
    }

    @Override
    public void advanceTo(long time) {
        timers.advanceTo(time, this::onEventTime);
    }

    private void onEventTime(Pane pane, long time) {
        // Where the clocks jump unexpectedly, a window may be due before the one that it takes over from.
        if (!pane.window.equals(earliestOf(pane.key, pane.window))) {
            return;
        }
        Firing.Cause cause = rules.trigger().onEventTime(time, pane, timers).cause();
        output.fired().accept(pane.fire(cause, Firing.Timing.ON_TIME, 1, time, timers.currentWatermark()));
        panes.remove(pane);
        output.forgotten().accept(pane.state(true));
        TimeWindow next = windowAfter(pane.window, rules);
        if (next != null) {
            var open = new Assignment(next, WindowStage.OPEN, rules, List.of());
            paneFor(pane.key, open, pane.openedAt).takeOver(pane);
        }
    }

    @Override
    public List<Assignment> assignWindows(Element element) {
        List<TimeWindow> windows = rules.assigner().assignWindows(element.timestamp());
        long now = timers.currentTime();
        return new LazyList<>(
                windows.size(),
                at -> new Assignment(windows.get(at), rules.stageOf(windows.get(at), now), rules, List.of()));
    }

    /** The window that is one step longer, unless this one has the full size. */
    static @Nullable TimeWindow windowAfter(TimeWindow window, WindowRules rules) {
        WindowAssigner assigner = rules.assigner().windows();
        boolean isLast = window.end() - window.start() == assigner.size();
        return isLast ? null : new TimeWindow(window.start(), window.end() + assigner.period());
    }

    private Pane paneFor(String key, Assignment window, int step) {
        Pane pane = panes.find(key, window.wall());
        if (pane == null) {
            pane = new Pane(key, window, step);
            panes.addLaterWindows(-1);
            panes.add(pane);
        }
        timers.register(pane, pane.maxTimestamp);
        return pane;
    }

    /** Those from this one on that the key does not have yet. */
    private long windowsOpenedBy(String key, TimeWindow first) {
        WindowAssigner assigner = rules.assigner().windows();
        TimeWindow earliest = earliestOf(key, first);
        long until = earliest != null ? earliest.end() : first.start() + assigner.size() + assigner.period();
        return Math.max(0, (until - first.end()) / assigner.period());
    }

    /** The key's shortest live window that starts where this one does. */
    private @Nullable TimeWindow earliestOf(String key, TimeWindow window) {
        TimeWindow earliest = panes.firstEndingAfter(key, window.start());
        return earliest != null && earliest.start() == window.start() ? earliest : null;
    }
}
