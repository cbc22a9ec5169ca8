package tidemark.engine.window;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import tidemark.engine.time.Watermark;
import tidemark.engine.window.Firing.Cause;
import tidemark.engine.window.Firing.Timing;

/** The firings of one step, each with the watermark and the clock that it came under. */
final class Results {
    private final Windowing rules;
    private final List<Firing> fired = new ArrayList<>();
    Watermark watermark = Watermark.NONE;
    long clock;

    Results(Windowing rules, long clock) {
        this.rules = rules;
        this.clock = clock;
    }

    /** An empty window gives no result, so one that is purged gives the first of its repeats only. */
    void fire(Pane pane, Cause cause, long repeats, long timer) {
        if (!pane.isEmpty()) {
            boolean isOnTime = cause == Cause.WATERMARK || cause == Cause.CLOCK;
            Timing timing = isOnTime ? Timing.ON_TIME : pane.isComplete ? Timing.LATE : Timing.EARLY;
            long given = rules.purges() ? 1 : repeats;
            // Time may have run on since, but by the clock a window fires on the dot.
            long moment = cause == Cause.CLOCK ? timer : clock;
            fired.add(new Firing(pane.fire(timing, given), cause, timing, given, timer, watermark, moment));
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
        boolean isInOrder =
                rules.trigger() instanceof Trigger.Default && rules.clocks().isUtc();
        List<Firing> taken = isInOrder ? List.copyOf(fired) : inOrder();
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
