package tidemark.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import tidemark.engine.Limits;
import tidemark.engine.Placement;
import tidemark.engine.Settings;
import tidemark.engine.Step;

/**
 * Tells wrong times from disorder. Most of a stream's times lie close together: its body. A time is wild if a wide gap
 * parts it from the body, and it did not arrive where its time says. A stream that merely pauses over the weekend has
 * the gap, but its events are in their places.
 */
final class WildTimeSearch {
    /** No gap under a minute is wild, whatever the bound. */
    static final long SMALLEST_GAP = 60_000;

    /** Phones that were offline really do come minutes late, so the past has to be further off than the future. */
    private static final long SMALLEST_GAP_BACK = 10 * SMALLEST_GAP;

    /** A gap of ten bounds is more than disorder. Bounds over an hour count as an hour, or they would excuse a year. */
    private static final int BOUNDS_PER_GAP = 10;

    private static final long LONGEST_BOUND = 3_600_000;

    /** With 1, a stream that doubled its span in one step would be wild: 0s, 60s, 130s. */
    private static final int SPREADS_PER_GAP = 3;

    /** Up to three events need not dwarf a long stream's spread. If three others came after them, ten usual gaps do. */
    private static final int FEW = 3;

    private static final int USUAL_GAPS_PER_GAP = 10;

    private final Run run;
    private final long[] times;
    private final int[] partitions;
    private final long[] sorted;
    private final BitSet lost = new BitSet();
    private int low;
    private int high;

    private WildTimeSearch(Run run) {
        this.run = run;
        LongStream.Builder seen = LongStream.builder();
        IntStream.Builder through = IntStream.builder();
        int count = 0;
        for (Fold fold = Trial.ofFates(run); fold.hasNext(); ) {
            Placement placement = fold.next().placement();
            if (placement != null) {
                seen.add(placement.eventTime());
                through.add(placement.partition());
                lost.set(count++, placement.isLost());
            }
        }
        times = seen.build().toArray();
        partitions = through.build().toArray();
        sorted = times.clone();
        Arrays.sort(sorted);
    }

    /** At most one finding for each side. */
    static List<Finding.WildTimes> in(Run run) {
        return run.settings().time() == Settings.Time.EVENT ? new WildTimeSearch(run).findings() : List.of();
    }

    /** The wild times that lost this event: its own in the past, or an earlier one's in the future. */
    static Optional<Finding.WildTimes> causeOf(Step lost, Run run) {
        if (Remedy.shortfall(lost) < SMALLEST_GAP / 2) {
            return Optional.empty();
        }
        return in(run).stream()
                .filter(wild -> wild.steps().get(lost.number())
                        ? !wild.isAhead()
                        : wild.isAhead() && lost.before().time() > wild.edge())
                .min(Comparator.comparing(Finding.WildTimes::isAhead));
    }

    private List<Finding.WildTimes> findings() {
        if (sorted.length < 2) {
            return List.of();
        }
        // One time in milliseconds shows up any number in seconds, unless those are so many that it is the odd one.
        int seconds =
                (int) LongStream.of(sorted).filter(Symptoms::looksLikeSeconds).count();
        int millis =
                (int) LongStream.of(sorted).filter(Symptoms::looksLikeMillis).count();
        boolean hasStrays = seconds > 0 && millis >= seconds && run.settings().unit() == Settings.Unit.MS;
        int floor = hasStrays ? sorted.length - millis : 0;
        findBody(floor);
        var findings = new ArrayList<Finding.WildTimes>();
        ahead().ifPresent(findings::add);
        long edge = sorted[low > 0 && isOutOfPlace(false, sorted[low]) ? low : floor];
        LongPredicate isStray = time -> hasStrays && Symptoms.looksLikeSeconds(time);
        finding(Finding.Side.SECONDS, edge, isStray).ifPresent(findings::add);
        finding(Finding.Side.PAST, edge, time -> time < edge && !isStray.test(time))
                .ifPresent(findings::add);
        return findings;
    }

    /** Starts from the narrowest stretch that holds most of the times, and takes in whatever is not far from it. */
    private void findBody(int floor) {
        int half = (sorted.length - floor) / 2;
        low = floor;
        for (int from = floor; from + half < sorted.length; from++) {
            low = sorted[from + half] - sorted[from] < sorted[low + half] - sorted[low] ? from : low;
        }
        high = low + half;
        while (true) {
            if (high + 1 < sorted.length && !isFar(sorted[high + 1] - sorted[high], SMALLEST_GAP)) {
                high++;
            } else if (low > floor && !isFar(sorted[low] - sorted[low - 1], SMALLEST_GAP_BACK)) {
                low--;
            } else {
                return;
            }
        }
    }

    private boolean isFar(long gap, long smallest) {
        return isBeyondDisorder(gap, smallest)
                && gap / SPREADS_PER_GAP > sorted[high] - sorted[low]
                && gap / 2 > run.settings().window().size();
    }

    private boolean isBeyondDisorder(long gap, long smallest) {
        return gap >= smallest
                && gap / BOUNDS_PER_GAP > Math.min(LONGEST_BOUND, run.settings().maxOutOfOrderness());
    }

    private Optional<Finding.WildTimes> ahead() {
        if (!run.settings().generatesWatermarks()) {
            return Optional.empty();
        }
        for (int top = Math.max(low + FEW, high - FEW); top < high; top++) {
            long gap = sorted[top + 1] - sorted[top];
            if (isBeyondDisorder(gap, SMALLEST_GAP)
                    && gap / USUAL_GAPS_PER_GAP > (sorted[top] - sorted[low]) / (top - low + 1)
                    && lostSinceOneAbove(sorted[top]) >= Math.max(FEW, 2L * (high - top) - 1)) {
                return above(sorted[top]);
            }
        }
        return high + 1 < sorted.length && isOutOfPlace(true, sorted[high]) ? above(sorted[high]) : Optional.empty();
    }

    /**
     * Where times from both sides of a gap arrive mixed, either side could be to blame. It is the far side if that is
     * the cheaper to do without, counting the events that are misplaced and the size of their side: one Monday event
     * on a Friday is a straggler, and does not make all of Friday wild. Half of the far side must be misplaced.
     */
    private boolean isOutOfPlace(boolean isAhead, long edge) {
        long far = 0;
        long misplaced = 0;
        long displaced = 0;
        long[] unanswered = new long[Limits.PARTITIONS + 1];
        var hasHadFar = new BitSet();
        // The past is the future's mirror image, so it is read from the last arrival back.
        for (int i = 0; i < times.length; i++) {
            int at = isAhead ? i : times.length - 1 - i;
            int partition = partitions[at];
            if (isAhead ? times[at] > edge : times[at] < edge) {
                far++;
                unanswered[partition]++;
                hasHadFar.set(partition);
            } else if (hasHadFar.get(partition) && sorted[low] <= times[at] && times[at] <= sorted[high]) {
                displaced++;
                misplaced += unanswered[partition];
                unanswered[partition] = 0;
            }
        }
        return 2 * misplaced >= far && misplaced * far <= displaced * (high - low + 1);
    }

    private long lostSinceOneAbove(long edge) {
        int first = 0;
        while (times[first] <= edge) {
            first++;
        }
        return IntStream.range(first, times.length)
                .filter(at -> lost.get(at) && sorted[low] <= times[at] && times[at] <= edge)
                .count();
    }

    private Optional<Finding.WildTimes> above(long edge) {
        return finding(Finding.Side.FUTURE, edge, time -> time > edge);
    }

    private Optional<Finding.WildTimes> finding(Finding.Side side, long edge, LongPredicate isWild) {
        boolean isAhead = side == Finding.Side.FUTURE;
        LongStream wild = LongStream.of(sorted).filter(isWild);
        return (isAhead ? wild.min() : wild.max())
                .stream()
                        .mapToObj(nearest -> new Finding.WildTimes(
                                side,
                                run.stepsTimed(isWild),
                                run.stepsTimed(time -> time == nearest).nextSetBit(0),
                                nearest,
                                edge,
                                isAhead ? lostSinceOneAbove(edge) : 0))
                        .findFirst();
    }
}
