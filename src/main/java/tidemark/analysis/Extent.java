package tidemark.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import tidemark.engine.Limits;
import tidemark.engine.Settings;
import tidemark.engine.TimeWindow;
import tidemark.engine.WindowAssigner;

/** The stretch of time that a picture of some steps should cover. A wild outlier is left off its edge. */
public record Extent(long from, long to) {
    /** Takes the timestamps of the events, in any order. */
    public static Extent of(long[] timestamps, Settings settings) {
        long[] times = timestamps.clone();
        Arrays.sort(times);
        int low = 0;
        int high = times.length - 1;
        long patience = settings.maxOutOfOrderness() + settings.window().size();
        int most = Math.max(1, times.length / 20);
        for (int count = most; count > 0; count--) {
            if (high - count > low
                    && isWild(
                            times[high - count + 1] - times[high - count],
                            times[high - count] - times[low],
                            patience)) {
                high -= count;
            }
            if (low + count < high
                    && isWild(
                            times[low + count] - times[low + count - 1], times[high] - times[low + count], patience)) {
                low += count;
            }
        }
        long first =
                settings.window().assign(times[low], settings.offset()).get(0).start();
        List<TimeWindow> last = settings.window().assign(times[high], settings.offset());
        return new Extent(first, last.get(last.size() - 1).end());
    }

    /** Widens it to the left, to take in those of these times that are not far off. */
    Extent reachingBack(LongStream times, Settings settings) {
        long reach = Math.min(
                Limits.TIME,
                Math.max(
                        to - from,
                        Math.min(
                                4 * Math.min(Limits.TIME, to - from),
                                settings.maxOutOfOrderness() + settings.window().size())));
        long earliest =
                times.filter(time -> time < from && time >= from - reach).min().orElse(from);
        boolean hasGrid = !(settings.window() instanceof WindowAssigner.Session);
        return new Extent(
                hasGrid
                        ? earliest
                                - Math.floorMod(
                                        earliest - from, settings.window().period())
                        : earliest,
                to);
    }

    private static boolean isWild(long gap, long rest, long patience) {
        return gap / (gap < 60_000 ? 50 : 4) > Math.max(rest, patience);
    }

    /** Where a time lies, from 0 at one edge to 1 at the other. */
    public double share(long time) {
        return ((double) time - (double) from) / (double) (to - from);
    }

    public boolean contains(long time) {
        return from <= time && time <= to;
    }

    /** The edges of tumbling or sliding windows, if there are at most this many. */
    public List<Long> edges(Settings settings, int most) {
        long period = settings.window().period();
        if (settings.window() instanceof WindowAssigner.Session || (to - from) / period > most) {
            return List.of();
        }
        return LongStream.iterate(from, edge -> edge <= to, edge -> edge + period)
                .boxed()
                .toList();
    }
}
