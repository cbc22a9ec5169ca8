package tidemark.explain.doctor;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/**
 * Finds the events of one partition whose times do not fit the place where they arrived.
 *
 * <p>Say that events arrive with the times 10, 11, 500, 12, 13. The median of those that follow 500 is about 12, and so
 * is the median of all five, so 500 is 488 ahead of the stream. In 10, 11, 500, 501, 502 the stream has only paused:
 * those that follow 500 are no lower. An event that is behind the stream is found in the same way, in the mirror image.
 */
final class Arrivals {
    /** An event is compared with up to 50 on either side, so 40 wrong times in a row do not move the median. */
    private static final int NEIGHBOURS = 50;

    /**
     * Times rise, so a median is fair only with as many neighbours before as after. The first and last events lack those
     * on one side, and still get this many on the other.
     */
    private static final int FEWEST_NEIGHBOURS = 8;

    /**
     * In a burst of 500 wrong times, an event's nearest neighbours are as wrong as it is. So it is also compared with
     * every 32nd event, which reaches 1,600 to either side, and with every 1,024th.
     */
    private static final int[] STRIDES = {1, 32, 1_024};

    private final int[] steps;
    private final long[] timesByStep;

    Arrivals(int[] steps, long[] timesByStep) {
        this.steps = steps;
        this.timesByStep = timesByStep;
    }

    Arrivals only(BitSet kept) {
        return new Arrivals(IntStream.of(steps).filter(kept::get).toArray(), timesByStep);
    }

    /** Gives out each step that is more than {@code least} ahead of the stream, or else behind it, and by how much. */
    void findOff(boolean isAhead, long least, BiConsumer<Integer, Long> found) {
        long[] times = isAhead ? times() : mirrored(times());
        long lowestLater = Long.MAX_VALUE;
        for (int at = times.length - 1; at >= 0; at--) {
            // An event cannot be far ahead unless some later one is far below it, which spares nearly all the medians.
            long distance = lowestLater < times[at] - least ? furthestAhead(times, at, least, isAhead) : 0;
            if (distance > least) {
                found.accept(steps[isAhead ? at : steps.length - 1 - at], distance);
            }
            lowestLater = Math.min(lowestLater, times[at]);
        }
    }

    private long[] times() {
        return IntStream.of(steps).mapToLong(step -> timesByStep[step]).toArray();
    }

    /** 10, 11, 2, 12 becomes -12, -2, -11, -10. The times still rise, and the one that was behind is now ahead. */
    private static long[] mirrored(long[] times) {
        long[] mirrored = new long[times.length];
        Arrays.setAll(mirrored, at -> -times[times.length - 1 - at]);
        return mirrored;
    }

    private static long furthestAhead(long[] times, int at, long least, boolean takesLowerMedian) {
        long distance = 0;
        for (int stride : STRIDES) {
            distance = Math.max(distance, ahead(times, at, stride, least, takesLowerMedian));
        }
        return distance;
    }

    /**
     * How far a time is ahead of both the median of the neighbours that follow it, and the median of all around it.
     *
     * <p>Of just the two times 500 and 10, either 500 is ahead or 10 is behind. The lower median is 10, which makes it 500
     * that is wrong. That is the one to report, because a time that is too high raises the watermark and makes other
     * events late. So the search for those ahead takes the lower median, and the mirrored search the higher.
     */
    private static long ahead(long[] times, int at, int stride, long least, boolean takesLowerMedian) {
        int before = at / stride;
        int after = (times.length - 1 - at) / stride;
        // Near the end, a wide stride finds too few neighbours to go by.
        if (stride > 1 && after < NEIGHBOURS / 2) {
            return 0;
        }
        int reach = Math.min(NEIGHBOURS, Math.max(FEWEST_NEIGHBOURS, Math.min(before, after)));
        before = Math.min(before, reach);
        after = Math.min(after, reach);
        int farBelow = 0;
        for (int next = 1; next <= after; next++) {
            if (times[at + next * stride] < times[at] - least) {
                farBelow++;
            }
        }
        if (farBelow == 0 || 2 * farBelow < after) {
            return 0;
        }
        long following = median(times, at + stride, after, stride, true);
        long around = median(times, at - before * stride, before + 1 + after, stride, takesLowerMedian);
        return times[at] - Math.max(following, around);
    }

    /** Of an even number of times, the lower or the higher of the middle two. */
    private static long median(long[] times, int from, int count, int stride, boolean isLower) {
        long[] some = new long[count];
        Arrays.setAll(some, i -> times[from + i * stride]);
        Arrays.sort(some);
        return some[isLower ? (count - 1) / 2 : count / 2];
    }
}
