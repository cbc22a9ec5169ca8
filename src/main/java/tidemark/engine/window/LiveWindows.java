package tidemark.engine.window;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tidemark.engine.time.TimerService;

/** An operator's state, for those who look at it: the windows that are open or kept, and what each waits for. */
public final class LiveWindows {
    final WindowRules rules;
    final Panes panes;
    final TimerService<Pane> timers;

    public LiveWindows(WindowRules rules, long clock, int limit, Predicate<String> holdsKey) {
        this.rules = rules;
        this.panes = new Panes(rules, limit, holdsKey);
        this.timers = new TimerService<>(rules.domain(), clock);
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
        return timers.stream(Pane.ORDER)
                .filter(timer -> timer.time == timer.owner.cleanupTime)
                .map(timer -> timer.owner);
    }

    private boolean isComplete(Pane pane) {
        return pane.maxTimestamp <= timers.currentTime();
    }

    /** The window that time alone will next get a result out of. */
    public Optional<WindowState> nextToFire() {
        return timers.stream(Pane.ORDER)
                .filter(timer -> timer.time <= timer.owner.maxTimestamp)
                .map(timer -> timer.owner)
                .filter(pane -> rules.trigger().waitsFor(pane, timers).due().isPresent())
                .findFirst()
                .map(pane -> pane.state(isComplete(pane)));
    }

    /** What the trigger of a live window needs to give its next result. */
    public WaitsFor waitsFor(String key, Window window) {
        Pane pane = panes.find(key, window);
        if (pane == null) {
            // It is one of CUMULATE's later windows, and gets its pane before it is due.
            pane = new Pane(key, window, rules, WindowStage.OPEN, 0);
        }
        return rules.trigger().waitsFor(pane, timers);
    }

    /** Whether a window, given in instants, can neither take an event nor fire any more, for any key. */
    public boolean hasForgotten(TimeWindow window) {
        return WindowOperator.isWindowLate(rules.shownAs(window), rules, timers.currentTime());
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
