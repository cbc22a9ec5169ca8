package tidemark.analysis;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import tidemark.engine.Limits;
import tidemark.engine.Placement;
import tidemark.engine.Settings;
import tidemark.engine.Step;
import tidemark.engine.TimeWindow;
import tidemark.engine.WindowState;

/**
 * How the same journal fares under other settings.
 *
 * @param saved events that were lost and are now accepted
 * @param lost events that were accepted and are now lost
 * @param moved windows that first fire at another step than they did
 * @param hasOtherWindows whether the windows themselves have changed. Then a window is matched with the one that held
 *     its earliest event
 */
public record Difference(
        Excerpt<Step> saved,
        Excerpt<Step> lost,
        Excerpt<Moved> moved,
        boolean hasOtherWindows,
        Summary before,
        Fold after) {
    /** Stands for the step of a window that has not fired. */
    public static final int NOT_FIRED = Integer.MAX_VALUE;

    private static final int SHOWN = 6;

    public record Moved(String key, TimeWindow window, int before, int after) {}

    /**
     * Folds the run under both settings in step with each other, so that neither's steps need be kept.
     *
     * @param changed a new fold of the same journal under the other settings
     */
    public static Difference between(Run run, Fold changed, Consumer<Step> changedSteps) {
        var original = new Fold(run);
        var saved = new Excerpt<Step>(SHOWN);
        var lost = new Excerpt<Step>(SHOWN);
        boolean sameWindows = haveSameWindows(run.settings(), changed.run().settings());
        Pairing firings = sameWindows ? new ByWindow() : new ByEvent();
        Consumer<Step> originalSteps = step -> firings.add(step, true);
        while (changed.hasNext()) {
            Step now = changed.next();
            changedSteps.accept(now);
            firings.add(now, false);
            Placement was =
                    now.isNumbered() ? original.nextNumbered(originalSteps).placement() : null;
            Placement is = now.placement();
            if (was != null && is != null && was.isLost() != is.isLost()) {
                (is.isLost() ? lost : saved).add(now);
            }
        }
        original.forEachRemaining(originalSteps);
        return new Difference(saved, lost, firings.finish(), !sameWindows, original.summary(), changed);
    }

    private static boolean haveSameWindows(Settings one, Settings other) {
        return one.window().equals(other.window())
                && one.offset() == other.offset()
                && one.time() == other.time()
                && (one.transit() == other.transit() || one.time() != Settings.Time.PROCESSING)
                && one.unit() == other.unit();
    }

    /** Pairs the first firings of two runs. */
    private abstract static class Pairing {
        final Excerpt<Moved> moved = new Excerpt<>(SHOWN);

        void add(Step step, boolean isOriginal) {
            for (int i = 0; i < step.fired().size(); i++) {
                if (step.fired().get(i).isFirst()) {
                    add(step.fired().get(i).state(), step.number(), isOriginal);
                }
            }
        }

        abstract void add(WindowState fired, int step, boolean isOriginal);

        abstract Excerpt<Moved> finish();
    }

    /** Holds each firing until the other run has fired the same window. */
    private static final class ByWindow extends Pairing {
        private final Map<WindowId, Moved> unmatched = new LinkedHashMap<>();

        @Override
        void add(WindowState fired, int step, boolean isOriginal) {
            var id = WindowId.of(fired);
            Moved other = unmatched.remove(id);
            Moved known = other != null ? other : new Moved(id.key(), id.window(), NOT_FIRED, NOT_FIRED);
            var both = new Moved(
                    id.key(), id.window(), isOriginal ? step : known.before(), isOriginal ? known.after() : step);
            if (other == null && unmatched.size() < Limits.LIVE_WINDOWS) {
                unmatched.put(id, both);
            } else if (both.before() != both.after()) {
                moved.add(both);
            }
        }

        @Override
        Excerpt<Moved> finish() {
            unmatched.values().forEach(moved::add);
            return moved;
        }
    }

    /** This is for a class, so a run with thousands of firings gets only its totals. */
    private static final class ByEvent extends Pairing {
        private static final int MOST = 2_000;

        private record Fired(WindowState state, int step) {}

        private final Excerpt<Fired> original = new Excerpt<>(MOST);
        private final Excerpt<Fired> changed = new Excerpt<>(MOST);

        @Override
        void add(WindowState fired, int step, boolean isOriginal) {
            (isOriginal ? original : changed).add(new Fired(fired, step));
        }

        @Override
        Excerpt<Moved> finish() {
            if (original.omitted() + changed.omitted() > 0) {
                return moved;
            }
            for (Fired now : changed.items()) {
                int before = stepHolding(now.state(), original);
                if (before != now.step()) {
                    moved.add(new Moved(now.state().key(), now.state().window(), before, now.step()));
                }
            }
            for (Fired was : original.items()) {
                if (stepHolding(was.state(), changed) == NOT_FIRED) {
                    moved.add(new Moved(was.state().key(), was.state().window(), was.step(), NOT_FIRED));
                }
            }
            return moved;
        }

        private static int stepHolding(WindowState window, Excerpt<Fired> others) {
            return others.items().stream()
                    .filter(other -> other.state().key().equals(window.key())
                            && other.state().min() <= window.min()
                            && window.min() <= other.state().max())
                    .mapToInt(Fired::step)
                    .findFirst()
                    .orElse(NOT_FIRED);
        }
    }
}
