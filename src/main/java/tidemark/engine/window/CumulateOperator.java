package tidemark.engine.window;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * SQL's CUMULATE. With a step of 1s an event is in up to 86,400 windows of its day, so as in Flink it is put only into
 * the first that is still open. Each window hands what it holds on to the next as it fires.
 */
final class CumulateOperator extends WindowOperator {
    CumulateOperator(LiveWindows live, Output output) {
        super(live, output);
    }

    @Override
    void addToWindows(Element element, List<Assignment> windows) {
        Window first = Assignment.first(WindowStage.OPEN, windows).orElseThrow().assigned();
        panes.addLaterWindows(windowsOpenedBy(element.key(), first));
        paneFor(element.key(), first, element.step()).contents.add(element);
    }

    @Override
    void onEventTime(Pane pane, long time) {
        // Where the clocks jump unexpectedly, a window may be due before the one that it takes over from.
        if (!pane.window.equals(earliestOf(pane.key, pane.window))) {
            return;
        }
        Firing.Cause cause = rules.trigger().onEventTime(time, pane, timers).cause();
        output.onFired(pane.fire(cause, Firing.Timing.ON_TIME, 1, time, timers.currentWatermark()));
        panes.remove(pane);
        output.onForgotten(pane.state(true));
        Window next = windowAfter(pane.window, rules);
        if (next != null) {
            paneFor(pane.key, next, pane.openedAt).takeOver(pane);
        }
    }

    @Override
    public List<Assignment> assignWindows(Element element) {
        List<Window> windows = rules.assignWindows(element.timestamp());
        long now = timers.currentTime();
        return new LazyList<>(windows.size(), at -> Assignment.of(windows.get(at), List.of(), rules, now));
    }

    /** The window that is one step longer, unless this one has the full size. */
    static @Nullable Window windowAfter(Window window, WindowRules rules) {
        WindowAssigner assigner = rules.assigner();
        boolean isLast = window.end() - window.start() == assigner.size();
        return isLast ? null : window.withEdges(window.start(), window.end() + assigner.period());
    }

    private Pane paneFor(String key, Window window, int step) {
        Pane pane = panes.find(key, window);
        if (pane == null) {
            pane = new Pane(key, window, rules, WindowStage.OPEN, step);
            panes.addLaterWindows(-1);
            panes.add(pane);
        }
        timers.register(pane, pane.maxTimestamp);
        return pane;
    }

    /** Those from this one on that the key does not have yet. */
    private long windowsOpenedBy(String key, Window first) {
        WindowAssigner assigner = rules.assigner();
        Window earliest = earliestOf(key, first);
        long until = earliest != null ? earliest.end() : first.start() + assigner.size() + assigner.period();
        return Math.max(0, (until - first.end()) / assigner.period());
    }

    /** The key's shortest live window that starts where this one does. */
    private @Nullable Window earliestOf(String key, Window window) {
        Window earliest = panes.firstEndingAfter(key, window.start());
        return earliest != null && earliest.start() == window.start() ? earliest : null;
    }
}
