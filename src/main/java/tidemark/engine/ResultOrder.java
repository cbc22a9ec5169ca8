package tidemark.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import tidemark.engine.window.Firing;
import tidemark.engine.window.TimeWindow;
import tidemark.engine.window.WindowState;

/**
 * Flink leaves open which key's timer fires first. Here results have one order, by end, start and key, so that a run
 * always prints the same.
 */
final class ResultOrder {
    /** An item with all that decides its place. Two of a zone's windows can have the same instants, but not the same own end. */
    private record Place<T>(long end, long start, String key, long ownEnd, T item) implements Comparable<Place<T>> {
        @Override
        public int compareTo(Place<T> other) {
            if (end != other.end) {
                return Long.compare(end, other.end);
            }
            if (start != other.start) {
                return Long.compare(start, other.start);
            }
            int byKey = key.compareTo(other.key);
            return byKey != 0 ? byKey : Long.compare(ownEnd, other.ownEnd);
        }
    }

    private ResultOrder() {}

    static List<WindowState> ofWindows(List<WindowState> windows) {
        return sorted(windows, window -> window);
    }

    /** The repeats of one result become one. */
    static List<Firing> ofFirings(List<Firing> firings) {
        var folded = new ArrayList<Firing>(firings.size());
        for (Firing firing : sorted(firings, Firing::state)) {
            int last = folded.size() - 1;
            if (last >= 0 && folded.get(last).isRepeatedBy(firing)) {
                folded.set(last, folded.get(last).followedBy(firing));
            } else {
                folded.add(firing);
            }
        }
        return folded;
    }

    private static <T> List<T> sorted(List<T> items, Function<T, WindowState> stateOf) {
        if (items.size() < 2) {
            return List.copyOf(items);
        }
        var places = new ArrayList<Place<T>>(items.size());
        for (T item : items) {
            WindowState state = stateOf.apply(item);
            TimeWindow window = state.window();
            places.add(new Place<>(
                    window.end(), window.start(), state.key(), state.assigned().end(), item));
        }
        Collections.sort(places);
        var sorted = new ArrayList<T>(items.size());
        places.forEach(place -> sorted.add(place.item));
        return sorted;
    }
}
