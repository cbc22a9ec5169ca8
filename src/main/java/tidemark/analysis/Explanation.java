package tidemark.analysis;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import tidemark.engine.Placement;
import tidemark.engine.Settings;
import tidemark.engine.Step;

/**
 * One step, with what the rest of the run has to add about it.
 *
 * @param passage what the clock did by itself before the next input
 * @param result for an accepted event, the first step to fire a window that holds it
 * @param forgottenAt for a lost event, the step whose watermark was the first to rule it out
 * @param bound for a lost event, the smallest maxOutOfOrderness that would have kept it
 * @param lateness likewise, the smallest allowedLateness
 */
public record Explanation(
        Step step,
        Optional<Step> passage,
        OptionalInt result,
        OptionalInt forgottenAt,
        OptionalLong bound,
        OptionalLong lateness) {

    public static Explanation of(Run run, int number) {
        var fold = new Fold(run);
        Step step = fold.next();
        while (step.number() < number) {
            step = fold.next();
        }
        Placement placement = step.placement();
        OptionalInt result = holds(step, placement) ? OptionalInt.of(number) : OptionalInt.empty();
        Optional<Step> passage = Optional.empty();
        boolean seeksResult = placement != null && !placement.isLost();
        while (fold.hasNext()) {
            Step later = fold.next();
            passage = later.number() == number ? Optional.of(later) : passage;
            result = result.isEmpty() && holds(later, placement) ? OptionalInt.of(later.number()) : result;
            if (later.number() > number && (!seeksResult || result.isPresent())) {
                break;
            }
        }
        if (placement == null || !placement.isLost()) {
            return new Explanation(
                    step, passage, result, OptionalInt.empty(), OptionalLong.empty(), OptionalLong.empty());
        }
        return ofLost(run.first(number), step, passage);
    }

    private static Explanation ofLost(Run run, Step step, Optional<Step> passage) {
        long cleanupTime = requireNonNull(step.placement()).last().cleanupTime();
        var fold = new Fold(run);
        Step forgetting = fold.next();
        while (!forgetting.watermark().hasReached(cleanupTime)) {
            forgetting = fold.next();
        }
        Settings settings = run.settings();
        long shortfall = Search.shortfall(step);
        return new Explanation(
                step,
                passage,
                OptionalInt.empty(),
                OptionalInt.of(forgetting.number()),
                Search.smallest(
                        settings.maxOutOfOrderness() + shortfall,
                        value -> keepsLast(run.changing(s -> s.maxOutOfOrderness = value))),
                Search.smallest(
                        settings.allowedLateness() + shortfall,
                        value -> keepsLast(run.changing(s -> s.allowedLateness = value))));
    }

    private static boolean keepsLast(Run run) {
        return !requireNonNull(run.step(run.size()).placement()).isLost();
    }

    private static boolean holds(Step step, @Nullable Placement event) {
        return event != null
                && !event.isLost()
                && step.fired().stream()
                        .anyMatch(firing -> firing.key().equals(event.event().key())
                                && firing.window().start() <= event.timestamp()
                                && event.timestamp() < firing.window().end());
    }
}
