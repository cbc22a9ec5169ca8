package tidemark.explain.doctor;

import java.util.BitSet;
import java.util.Comparator;
import java.util.Optional;
import tidemark.engine.Step;
import tidemark.explain.trial.Remedy;
import tidemark.run.Run;

/**
 * The events whose times are wild on one side.
 *
 * @param time the first one's
 * @param distance the least by which any of them is off
 * @param lostSince how many other events were lost after the first
 */
public record WildTimes(Side side, BitSet steps, long time, long distance, long lostSince) {
    /** Those in seconds, among others in milliseconds, lie in 1970. */
    enum Side {
        FUTURE,
        PAST,
        SECONDS
    }

    /** The wild times that lost this event: its own in the past, or one in the future that made the watermark it met. */
    public static Optional<WildTimes> causeOf(Step lost, Run run) {
        if (Remedy.shortfall(lost) < WildTimeSearch.MINUTE / 2) {
            return Optional.empty();
        }
        BitSet beyond = run.first(lost.number() - 1)
                .stepsTimed(time -> time >= lost.before().time());
        return WildTimeSearch.in(run).stream()
                .filter(it -> it.steps().get(lost.number())
                        ? !it.isAhead()
                        : it.isAhead() && it.steps().intersects(beyond))
                .min(Comparator.comparing(WildTimes::isAhead));
    }

    public boolean isAhead() {
        return side == Side.FUTURE;
    }
}
