package tidemark.analysis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import tidemark.engine.Placement;
import tidemark.engine.Step;
import tidemark.engine.TimeWindow;
import tidemark.engine.WindowState;

/**
 * One journal under several settings, side by side.
 *
 * @param events the events whose fate is not the same everywhere
 * @param windows the windows that do not fire at the same step with the same contents everywhere
 */
public record Comparison(Excerpt<List<Step>> events, Excerpt<WindowRow> windows, List<Summary> summaries) {
    /** Past this many windows that some run has not finished with, the oldest are judged as they stand. */
    private static final int PENDING = 300_000;

    /**
     * A window in one run.
     *
     * @param firedAt the step of its first firing, if it has fired
     */
    public record Cell(WindowState state, OptionalInt firedAt) {}

    /** One window in every run. A run that has no such window has no cell. */
    public record WindowRow(String key, TimeWindow window, Map<Integer, Cell> cells) {}

    public static Comparison of(List<Run> runs, int limit) {
        List<Fold> folds = runs.stream().map(Fold::new).toList();
        var events = new Excerpt<List<Step>>(limit);
        var windows = new Windows(folds.size(), limit);
        for (int index = 0; index < runs.get(0).size(); index++) {
            var steps = new ArrayList<Step>();
            for (int run = 0; run < folds.size(); run++) {
                int column = run;
                steps.add(folds.get(run).nextNumbered(step -> windows.add(step, column)));
            }
            if (fatesDiffer(steps)) {
                events.add(steps);
            }
        }
        for (int run = 0; run < folds.size(); run++) {
            int column = run;
            folds.get(run).forEachRemaining(step -> windows.add(step, column));
            folds.get(run).engine().openWindows().forEach(state -> windows.put(state, column, OptionalInt.empty()));
        }
        return new Comparison(
                events, windows.finish(), folds.stream().map(Fold::summary).toList());
    }

    private static boolean fatesDiffer(List<Step> steps) {
        Placement first = steps.get(0).placement();
        for (Step step : steps) {
            if (first != null && requireNonNull(step.placement()).fate() != first.fate()) {
                return true;
            }
        }
        return false;
    }

    private static final class Windows {
        private final Map<WindowId, WindowRow> pending = new LinkedHashMap<>();
        private final Excerpt<WindowRow> different;
        private final int runs;

        Windows(int runs, int limit) {
            this.runs = runs;
            this.different = new Excerpt<>(limit);
        }

        void add(Step step, int run) {
            for (int i = 0; i < step.fired().size(); i++) {
                put(step.fired().get(i).state(), run, OptionalInt.of(step.number()));
            }
        }

        void put(WindowState state, int run, OptionalInt step) {
            WindowRow row = pending.computeIfAbsent(
                    WindowId.of(state), id -> new WindowRow(id.key(), id.window(), new TreeMap<>()));
            row.cells().merge(run, new Cell(state, step), (first, later) -> new Cell(later.state(), first.firedAt()));
            if (pending.size() > PENDING) {
                Iterator<WindowRow> oldest = pending.values().iterator();
                judge(oldest.next());
                oldest.remove();
            }
        }

        private void judge(WindowRow row) {
            long kinds = row.cells().values().stream()
                    .map(cell -> List.of(cell.firedAt(), cell.state().count()))
                    .distinct()
                    .count();
            if (row.cells().size() < runs || kinds > 1) {
                different.add(row);
            }
        }

        Excerpt<WindowRow> finish() {
            pending.values().stream()
                    .sorted(Comparator.comparing(WindowRow::window).thenComparing(WindowRow::key))
                    .forEach(this::judge);
            return different;
        }
    }
}
