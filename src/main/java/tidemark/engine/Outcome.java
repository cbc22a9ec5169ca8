package tidemark.engine;

import java.util.ArrayList;
import java.util.Comparator;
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

    /** Flink leaves open which key's timer fires first. Here results have one order, so that a run always prints the same. */
    static final Comparator<WindowState> ORDER = (one, other) -> {
        int order = one.window().compareTo(other.window());
        if (order == 0) {
            order = one.key().compareTo(other.key());
        }
        return order == 0 ? one.assigned().compareTo(other.assigned()) : order;
    };

    /** By end, start and key, with the repeats of one result as one. */
    static List<Firing> inOrder(List<Firing> firings) {
        firings.sort((one, other) -> ORDER.compare(one.state(), other.state()));
        var folded = new ArrayList<Firing>(firings.size());
        for (Firing firing : firings) {
            int last = folded.size() - 1;
            if (last >= 0 && folded.get(last).isRepeatedBy(firing)) {
                folded.set(last, folded.get(last).followedBy(firing));
            } else {
                folded.add(firing);
            }
        }
        return folded;
    }
}
