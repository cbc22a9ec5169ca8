package tidemark.engine.window;

import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Lists CUMULATE's open windows, most of which have no pane yet, with what each will be handed by those before it. */
final class CumulativeWindows {
    private CumulativeWindows() {}

    /** In the order in which they are due, and no further than they are asked for. */
    static Stream<WindowState> of(Stream<Pane> panes, WindowRules rules) {
        var queue = new TreeMap<Pane, Pane>(Pane.ORDER);
        panes.forEach(pane -> copyOf(pane, pane.window, queue, rules).takeOver(pane));
        Supplier<Optional<WindowState>> next = () -> takeFirst(queue, rules);
        return Stream.generate(next).takeWhile(Optional::isPresent).map(Optional::orElseThrow);
    }

    private static Optional<WindowState> takeFirst(NavigableMap<Pane, Pane> queue, WindowRules rules) {
        if (queue.isEmpty()) {
            return Optional.empty();
        }
        Pane first = queue.pollFirstEntry().getKey();
        Window next = CumulateOperator.windowAfter(first.window, rules);
        if (next != null) {
            copyOf(first, next, queue, rules).takeOver(first);
        }
        return Optional.of(first.state(false));
    }

    private static Pane copyOf(Pane pane, Window window, Map<Pane, Pane> queue, WindowRules rules) {
        var empty = new Pane(pane.key, window, rules, WindowStage.OPEN, pane.openedAt);
        return queue.computeIfAbsent(empty, added -> added);
    }
}
