package tidemark.engine;

import java.util.List;
import tidemark.engine.window.Firing;
import tidemark.engine.window.WindowState;

/** What the operators and the partitions did in one step. */
record Outcome(
        List<Firing> fired,
        List<WindowState> forgotten,
        List<WindowState> unreported,
        List<TimerFiring> timers,
        List<Integer> idled) {
    static final Outcome NOTHING = new Outcome(List.of(), List.of(), List.of(), List.of(), List.of());
}
