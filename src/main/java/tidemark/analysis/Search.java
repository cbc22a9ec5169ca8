package tidemark.analysis;

import static java.util.Objects.requireNonNull;

import java.util.OptionalLong;
import java.util.function.LongPredicate;
import tidemark.engine.Limits;
import tidemark.engine.Step;

/** Finds the smallest duration that passes a test. Each test is a fold, so a good guess saves most of the work. */
final class Search {
    private Search() {}

    /** Whatever passes must also pass with more. Empty if nothing does. */
    static OptionalLong smallest(long guess, LongPredicate passes) {
        long high = Math.max(0, Math.min(guess, Limits.DURATION));
        long low = -1;
        if (passes.test(high)) {
            if (high == 0 || !passes.test(high - 1)) {
                return OptionalLong.of(high);
            }
        } else if (passes.test(Limits.DURATION)) {
            do {
                low = high;
                high = Math.min(Limits.DURATION, 2 * high + 1);
            } while (!passes.test(high));
        } else {
            return OptionalLong.empty();
        }
        while (high - low > 1) {
            long middle = low + (high - low) / 2;
            if (passes.test(middle)) {
                high = middle;
            } else {
                low = middle;
            }
        }
        return OptionalLong.of(high);
    }

    /** How much lower the watermark would have had to be for a lost event's last window to be there still. */
    static long shortfall(Step step) {
        return step.before().time() - requireNonNull(step.placement()).last().cleanupTime() + 1;
    }
}
