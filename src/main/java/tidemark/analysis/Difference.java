package tidemark.analysis;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import tidemark.engine.Firing;
import tidemark.engine.Limits;
import tidemark.engine.Placement;
import tidemark.engine.Settings;
import tidemark.engine.Step;
import tidemark.engine.TimeWindow;

/**
 * How the same journal fares under other settings.
 *
 * @param saved events that were lost and are now accepted
 * @param lost events that were accepted and are now lost
 * @param moved windows that first fire at another step than they did
 */
public record Difference(Excerpt<Step> saved, Excerpt<Step> lost, Excerpt<Moved> moved, Summary before, Fold after) {
    /** Stands for the step of a window that has not fired. */
    public static final int NOT_FIRED = Integer.MAX_VALUE;

    private static final int SHOWN = 6;

    public record Moved(String key, TimeWindow window, int before, int after) {}

    private record Id(String key, TimeWindow window) {}

    /**
     * Folds the run under both settings in step with each other, so that neither's steps need be kept.
     *
     * @param changed a new fold of the same journal under the other settings
     */
    public static Difference between(Run run, Fold changed, Consumer<Step> changedSteps) {
        var original = new Fold(run);
        var saved = new Excerpt<Step>(SHOWN);
        var lost = new Excerpt<Step>(SHOWN);
        var firings = new Firings(haveSameWindows(run.settings(), changed.run().settings()));
        while (changed.hasNext()) {
            Step now = changed.next();
            changedSteps.accept(now);
            firings.match(now, false);
            Placement was = now.isNumbered() ? nextNumbered(original, firings).placement() : null;
            Placement is = now.placement();
            if (was != null && is != null && was.isLost() != is.isLost()) {
                (is.isLost() ? lost : saved).add(now);
            }
        }
        original.forEachRemaining(step -> firings.match(step, true));
        return new Difference(saved, lost, firings.finish(), original.summary(), changed);
    }

    /** Under another size or kind of time the windows are other windows, and cannot be matched one to one. */
    public static boolean haveSameWindows(Settings one, Settings other) {
        return one.window().equals(other.window())
                && one.offset() == other.offset()
                && one.time() == other.time()
                && one.transit() == other.transit()
                && one.unit() == other.unit();
    }

    private static Step nextNumbered(Fold fold, Firings firings) {
        Step step;
        do {
            step = fold.next();
            firings.match(step, true);
        } while (!step.isNumbered());
        return step;
    }

    /** Holds each first firing until the other run has fired the same window. */
    private static final class Firings {
        private final Map<Id, Moved> unmatched = new LinkedHashMap<>();
        private final Excerpt<Moved> moved = new Excerpt<>(SHOWN);
        private final boolean comparable;

        Firings(boolean comparable) {
            this.comparable = comparable;
        }

        void match(Step step, boolean isOriginal) {
            for (int i = 0; comparable && i < step.fired().size(); i++) {
                Firing firing = step.fired().get(i);
                if (firing.state().firings() == 1) {
                    match(new Id(firing.key(), firing.window()), step.number(), isOriginal);
                }
            }
        }

        private void match(Id id, int step, boolean isOriginal) {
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

        Excerpt<Moved> finish() {
            unmatched.values().forEach(moved::add);
            return moved;
        }
    }
}
