package tidemark.analysis;

import java.util.Arrays;
import java.util.Optional;
import tidemark.engine.Settings;

/** Watches the few highest event times for ones that stand far ahead of all the rest, and have made the rest late. */
final class Outliers {
    private static final int MOST = 3;
    private static final long SMALLEST_GAP = 60_000;

    private final long[] times = new long[MOST + 1];
    private final int[] steps = new int[MOST + 1];
    private final long[] lostBefore = new long[MOST + 1];
    private long events;
    private long lost;
    private long lowest = Long.MAX_VALUE;

    Outliers() {
        Arrays.fill(times, Long.MIN_VALUE);
    }

    void add(int step, long time, boolean isLost) {
        events++;
        lost += isLost ? 1 : 0;
        lowest = Math.min(lowest, time);
        if (time <= times[MOST]) {
            return;
        }
        int at = MOST;
        for (; at > 0 && time > times[at - 1]; at--) {
            times[at] = times[at - 1];
            steps[at] = steps[at - 1];
            lostBefore[at] = lostBefore[at - 1];
        }
        times[at] = time;
        steps[at] = step;
        lostBefore[at] = lost;
    }

    long highest() {
        return times[0];
    }

    Optional<Finding.FarFuture> find(Settings settings) {
        long lostSince = 0;
        for (int count = 1; lost > 0 && count <= MOST && events - count > count; count++) {
            lostSince = Math.max(lostSince, lost - lostBefore[count - 1]);
            long gap = times[count - 1] - times[count];
            if (lostSince >= 2L * count - 1 && isFar(gap, times[count] - lowest, events - count, lostSince, settings)) {
                return Optional.of(new Finding.FarFuture(
                        Arrays.stream(steps, 0, count).sorted().boxed().toList(), times[0], times[count], lostSince));
            }
        }
        return Optional.empty();
    }

    /** One loss needs a gap that dwarfs the other events' whole spread. After several, their usual spacing will do. */
    private static boolean isFar(long gap, long spread, long others, long lostSince, Settings settings) {
        if (gap < SMALLEST_GAP || gap / 10 <= settings.maxOutOfOrderness()) {
            return false;
        }
        return lostSince >= 3
                ? gap / 10 > spread / others
                : gap / 3 > spread && gap / 2 > settings.window().size();
    }
}
