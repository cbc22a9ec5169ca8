package tidemark.engine.window;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import tidemark.engine.time.Watermark;

/** The firings of one step. */
final class Results {
    private final Windowing rules;
    private final List<Firing> fired = new ArrayList<>();

    Results(Windowing rules) {
        this.rules = rules;
    }

    /** An empty window gives no result, so one that is purged gives the first of its repeats only. */
    void fire(
            Pane pane,
            Firing.Cause cause,
            Firing.Timing timing,
            long repeats,
            long timer,
            Watermark watermark,
            long clock) {
        if (!pane.isEmpty()) {
            long given = rules.purges() ? 1 : repeats;
            fired.add(new Firing(pane.fire(timing, given), cause, timing, given, timer, watermark, clock));
            if (rules.purges()) {
                pane.clear();
            }
        }
    }

    /** By end, start and key, which is the order that they come in unless some are early or the zone's clocks jump. */
    List<Firing> take() {
        if (fired.isEmpty()) {
            return List.of();
        }
        List<Firing> taken =
                rules.trigger() instanceof Trigger.Default && rules.clocks().isUtc() ? List.copyOf(fired) : inOrder();
        fired.clear();
        return taken;
    }

    private List<Firing> inOrder() {
        fired.sort(Comparator.comparingLong((Firing each) -> each.window().end())
                .thenComparingLong(each -> each.window().start())
                .thenComparing(Firing::key));
        var folded = new ArrayDeque<Firing>();
        for (Firing firing : fired) {
            Firing both = folded.isEmpty() ? null : folded.getLast().followedBy(firing);
            if (both != null) {
                folded.removeLast();
            }
            folded.add(both == null ? firing : both);
        }
        return List.copyOf(folded);
    }
}
