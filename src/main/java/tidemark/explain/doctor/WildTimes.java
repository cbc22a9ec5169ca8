package tidemark.explain.doctor;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import tidemark.engine.Settings;
import tidemark.engine.Step;
import tidemark.explain.trial.Remedy;
import tidemark.run.Run;
import tidemark.text.Durations;
import tidemark.text.Message;
import tidemark.text.ZonedTimes;

/**
 * The events whose times are wild on one side.
 *
 * @param time the first one's
 * @param distance the least by which any of them is off
 * @param lostSince how many other events were lost after the first
 */
public record WildTimes(Side side, BitSet steps, long time, long distance, long lostSince) {
    private static final int STEPS_NAMED = 10;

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
        Predicate<WildTimes> isCause =
                it -> it.steps.get(lost.number()) ? !it.isAhead() : it.isAhead() && it.steps.intersects(beyond);
        return WildTimeSearch.in(run).stream().filter(isCause).min(Comparator.comparing(WildTimes::isAhead));
    }

    public boolean isAhead() {
        return side == Side.FUTURE;
    }

    static BitSet stepsOf(List<WildTimes> sides) {
        var steps = new BitSet();
        sides.forEach(wild -> steps.or(wild.steps));
        return steps;
    }

    Finding.Report report(Settings settings, IntUnaryOperator ownStep) {
        int count = steps.cardinality();
        List<Integer> named =
                steps.stream().limit(STEPS_NAMED).map(ownStep).boxed().toList();
        Object all = count > STEPS_NAMED ? Message.of("doctor.andMore", named, count - STEPS_NAMED) : named;
        String when = side == Side.SECONDS
                ? Long.toString(time)
                : ZonedTimes.of(settings).full(time);
        String key = switch (side) {
            case FUTURE -> count > 1 ? "doctor.futures" : lostSince > 0 ? "doctor.future" : "doctor.futureWaits";
            case PAST -> count > 1 ? "doctor.pasts" : "doctor.past";
            case SECONDS -> "doctor.strays";
        };
        return Finding.Report.hinted(
                Finding.Hinted.WILD_TIMES, key, named.get(0), when, Durations.format(distance), lostSince, count, all);
    }
}
