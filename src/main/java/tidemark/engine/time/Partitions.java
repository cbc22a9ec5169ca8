package tidemark.engine.time;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All the partitions, and what makes one watermark of theirs. They count from 1. */
public final class Partitions {
    private final Partition[] all;
    private final WatermarkCombiner combiner;

    /** Millions of steps share one list, for as long as no partition changes. */
    private @Nullable List<PartitionStatus> statuses;

    private List<Integer> idled = List.of();

    public Partitions(int count, WatermarkStrategy strategy, SourceKind source) {
        combiner = source == SourceKind.TASKS ? new Valve(count) : new Multiplexer(count);
        all = new Partition[count];
        Arrays.setAll(all, at -> new Partition(at + 1, strategy, combiner, () -> statuses = null));
    }

    public Partition get(int number) {
        return all[number - 1];
    }

    public int size() {
        return all.length;
    }

    public void emitInAll(Watermark watermark) {
        for (Partition partition : all) {
            partition.emit(watermark);
        }
    }

    public void onTick(long clock) {
        combiner.onTick(() -> {
            for (int number = 1; number <= all.length; number++) {
                if (get(number).onTick(clock)) {
                    idled = Stream.concat(idled.stream(), Stream.of(number)).toList();
                }
            }
        });
    }

    /** The windows' watermark. */
    public Watermark watermark() {
        return combiner.watermark();
    }

    /** The partitions that must move before the watermark can reach a time. If none counts, the lowest needs least. */
    public List<PartitionStatus> holdingBack(long time) {
        Comparator<PartitionStatus> lowest =
                Comparator.comparingLong(each -> each.watermark().time());
        List<PartitionStatus> counting =
                Stream.of(all).filter(Partition::counts).map(Partition::status).toList();
        return counting.isEmpty()
                ? List.of(Collections.min(statuses(), lowest))
                : counting.stream()
                        .filter(each -> !each.computed().hasReached(time))
                        .toList();
    }

    /** Ticks before this time would find nothing to do, but to emit the clock. */
    public long busyFrom() {
        long busy = Long.MAX_VALUE;
        for (Partition partition : all) {
            busy = Math.min(busy, partition.busyFrom());
        }
        return busy;
    }

    /** The partitions that have been marked idle since this was last asked. */
    public List<Integer> takeIdled() {
        List<Integer> taken = idled;
        idled = List.of();
        return taken;
    }

    public List<PartitionStatus> statuses() {
        if (statuses == null) {
            var now = new PartitionStatus[all.length];
            Arrays.setAll(now, at -> all[at].status());
            statuses = List.of(now);
        }
        return statuses;
    }
}
