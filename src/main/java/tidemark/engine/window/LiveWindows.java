package tidemark.engine.window;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tidemark.engine.time.Watermark;

/** An operator's state, for those who look at it: the windows that are open or kept, and what each waits for. */
public final class LiveWindows {
    final WindowRules rules;
    final Panes panes;
    final TimerService timers;

    public LiveWindows(WindowRules rules, long clock, int limit) {
        this.rules = rules;
        this.panes = new Panes(rules, limit);
        this.timers = new TimerService(rules.domain(), rules.domain().currentTime(Watermark.NONE, clock));
    }

    /** Those that are not complete yet, in the order in which they will be. */
    public Stream<WindowState> open() {
        if (rules.cumulates()) {
            return CumulativeWindows.of(inOrder(), rules);
        }
        return inOrder().dropWhile(this::isComplete).map(pane -> pane.state(false));
    }

    /** Those that are complete and are kept for late events. */
    public Stream<WindowState> kept() {
        return inOrder().takeWhile(this::isComplete).map(pane -> pane.state(true));
    }

    /** Every pane has a timer for its cleanup. */
    private Stream<Pane> inOrder() {
        return timers.stream()
                .filter(timer -> timer.time() == timer.pane().cleanupTime)
                .map(TimerService.Timer::pane);
    }

    private boolean isComplete(Pane pane) {
        return pane.maxTimestamp <= timers.currentTime();
    }

    /** The window that time alone will next get a result out of. */
    public Optional<WindowState> nextToFire() {
        return timers.stream()
                .filter(timer -> timer.time() <= timer.pane().maxTimestamp)
                .map(TimerService.Timer::pane)
                .filter(pane -> rules.trigger().waitsFor(pane, timers).due().isPresent())
                .findFirst()
                .map(pane -> pane.state(isComplete(pane)));
    }

    /** What the trigger of a live window needs to give its next result. */
    public WaitsFor waitsFor(String key, TimeWindow wall) {
        Pane pane = panes.find(key, wall);
        if (pane == null) {
            // It is one of CUMULATE's later windows, and gets its pane before it is due.
            pane = new Pane(key, new Assignment(wall, WindowStage.OPEN, rules, List.of()), 0);
        }
        return rules.trigger().waitsFor(pane, timers);
    }

    /** Whether a window, given in instants, can neither take an event nor fire any more, for any key. */
    public boolean hasForgotten(TimeWindow window) {
        WallClock clocks = rules.assigner().clocks();
        var wall = new TimeWindow(clocks.wallTime(window.start()), clocks.wallTime(window.end()));
        return rules.stageOf(wall, timers.currentTime()) == WindowStage.FORGOTTEN;
    }

    /** No window fires or is forgotten by time before this. */
    public long nextTimer() {
        return timers.nextTime();
    }

    public int size() {
        return panes.windows();
    }

    public int openCount() {
        return rules.keepsFired() ? size() - (int) kept().count() : size();
    }

    /** The memory that they take, counted in windows that have contents of their own. */
    public int footprint() {
        return panes.footprint();
    }

    /** An element that would take the {@link #footprint} past this is rejected. */
    public void limitTo(int footprint) {
        panes.limitTo(footprint);
    }
}
