package tidemark.analysis;

import java.util.ArrayList;
import java.util.Optional;
import tidemark.engine.Engine;
import tidemark.engine.Input;
import tidemark.engine.PartitionStatus;
import tidemark.engine.Placement;
import tidemark.engine.Settings;
import tidemark.engine.Watermark;
import tidemark.engine.WindowState;

/** Watches for partitions that hold back a window which another partition has passed. */
final class Stalls {
    private final Settings settings;
    private final long[] lastEvent;
    private final long[] longestGap;
    private final long[] highestIn;
    private final long[] delayOnArrival;
    private long events;
    private long highest = Long.MIN_VALUE;
    private boolean anyNamed;

    Stalls(Settings settings) {
        this.settings = settings;
        this.lastEvent = new long[settings.partitions()];
        this.longestGap = new long[settings.partitions()];
        this.highestIn = new long[settings.partitions()];
        this.delayOnArrival = new long[settings.partitions()];
    }

    void add(Placement placement) {
        int index = placement.partition() - 1;
        events++;
        highest = Math.max(highest, placement.highest());
        anyNamed |= placement.event().partition() != Input.NO_PARTITION;
        longestGap[index] = lastEvent[index] == 0 ? 0 : Math.max(longestGap[index], events - lastEvent[index] - 1);
        lastEvent[index] = events;
        highestIn[index] = placement.highest();
        delayOnArrival[index] = highest - placement.highest();
    }

    /** Unless it was {@code asked}, it keeps quiet about a partition whose first event may simply be yet to come. */
    Optional<Finding> find(Engine engine, boolean asked) {
        var stalled = new ArrayList<Integer>();
        long leader = Watermark.NONE.time();
        boolean isSilent = true;
        for (PartitionStatus partition : engine.partitions()) {
            int index = partition.number() - 1;
            leader = Math.max(
                    leader,
                    Math.max(partition.watermark().time(), partition.pending().time()));
            boolean hasHadNothing = lastEvent[index] == 0
                    && (settings.generatesWatermarks() || partition.watermark().isNone());
            if (partition.state() == PartitionStatus.State.ALIGNED
                    && (hasHadNothing ? asked || isOverdue() : isSlow(index))) {
                stalled.add(partition.number());
                isSilent &= hasHadNothing;
            }
        }
        WindowState oldest =
                stalled.isEmpty() ? null : engine.openWindows().findFirst().orElse(null);
        if (oldest == null || !new Watermark(leader).hasReached(oldest.window().lastMillisecond())) {
            return Optional.empty();
        }
        return Optional.of(
                new Finding.StalledPartition(stalled, isSilent, engine.watermark(), new Watermark(leader), oldest));
    }

    private boolean isOverdue() {
        boolean isLastInTurn = !isByKey() && events >= 3 && events == settings.partitions() - 1L;
        return isLastInTurn || events >= (isByKey() ? 4L : 1L) * settings.partitions();
    }

    /** A partition that merely waits for its turn in a sparse stream is behind too, but healthy. */
    private boolean isSlow(int index) {
        long patience = settings.maxOutOfOrderness() + settings.window().size();
        if (!settings.generatesWatermarks() || highest - highestIn[index] <= patience) {
            return false;
        }
        long usualGap = Math.max((isByKey() ? 8L : 1L) * settings.partitions(), 4 * longestGap[index]);
        return events - lastEvent[index] >= usualGap
                || delayOnArrival[index] > patience
                || (anyNamed && (highest - highestIn[index]) / 3 > patience);
    }

    /** Keys come as they will, so their partitions take no turns. */
    private boolean isByKey() {
        return settings.route() == Settings.Route.KEY && !anyNamed;
    }
}
