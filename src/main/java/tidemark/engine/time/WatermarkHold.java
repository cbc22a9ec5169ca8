package tidemark.engine.time;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import tidemark.engine.time.WatermarkStrategy.Origin;

/**
 * Why the windows' watermark has not reached a time.
 *
 * @param partitions those that the reason is about
 */
public record WatermarkHold(Reason reason, List<Integer> partitions) {
    public enum Reason {
        /** The job makes none, and none was sent by hand. Under event time, these partitions need one. */
        NONE_MADE,
        /** There is none yet, and these partitions must move. */
        NONE_YET,
        /** These partitions must move, all of them. */
        HELD,
        /** No partition counts, so any one can move the watermark alone. This one needs least. */
        NONE_COUNTS,
        /** No input is needed, only ticks. These partitions have the lowest watermark until then. */
        WAITING_FOR_TICK,
        /** It is at the end of time, because these partitions have ended. */
        ENDED
    }

    public static WatermarkHold of(
            WatermarkStrategy strategy, SourceKind source, List<PartitionStatus> all, Watermark watermark, long time) {
        if (strategy.origin() == Origin.NOTHING) {
            return new WatermarkHold(Reason.NONE_MADE, List.of());
        }
        if (watermark.isEnd()) {
            return of(Reason.ENDED, all.stream().filter(PartitionStatus::hasEnded));
        }
        List<PartitionStatus> counting = all.stream()
                .filter(each -> countsAfterTick(each, strategy, source, watermark))
                .toList();
        List<PartitionStatus> behind = counting.stream()
                .filter(each -> !each.computed().hasReached(time))
                .toList();
        boolean isNoneMade = strategy.origin() == Origin.BY_HAND
                && all.stream()
                        .allMatch(each -> each.hasEnded() || each.watermark().isNone());
        if (counting.isEmpty()) {
            Stream<PartitionStatus> running = all.stream().filter(each -> !each.hasEnded());
            Comparator<PartitionStatus> lowest =
                    Comparator.comparingLong(each -> each.watermark().time());
            return of(isNoneMade ? Reason.NONE_MADE : Reason.NONE_COUNTS, running.min(lowest).stream());
        }
        if (behind.isEmpty() || strategy.origin() == Origin.CLOCK) {
            return of(
                    Reason.WAITING_FOR_TICK,
                    counting.stream().filter(each -> !each.watermark().isAbove(watermark)));
        }
        if (!watermark.isNone()) {
            return of(Reason.HELD, behind.stream());
        }
        return of(isNoneMade ? Reason.NONE_MADE : Reason.NONE_YET, behind.stream());
    }

    /** One that is back from idleness may count again as soon as its generator next emits. */
    private static boolean countsAfterTick(
            PartitionStatus partition, WatermarkStrategy strategy, SourceKind source, Watermark watermark) {
        PartitionStatus.State state = partition.state();
        if (strategy.emitsOnTicks() && !partition.hasEnded() && !partition.isIdleNow()) {
            // One that is made from the clock gets as high as is needed, with ticks alone.
            Watermark emitted = strategy.origin() == Origin.CLOCK ? Watermark.END : partition.computed();
            state = source.stateAfter(partition, emitted, watermark);
        }
        return state == PartitionStatus.State.ALIGNED;
    }

    private static WatermarkHold of(Reason reason, Stream<PartitionStatus> partitions) {
        return new WatermarkHold(reason, partitions.map(PartitionStatus::number).toList());
    }

    /** Whether input to its partitions is what it takes. */
    public boolean needsInput() {
        return !partitions.isEmpty() && reason != Reason.WAITING_FOR_TICK && reason != Reason.ENDED;
    }

    /** The partitions that count and are behind. */
    public List<Integer> blamed() {
        return reason == Reason.HELD || reason == Reason.NONE_YET ? partitions : List.of();
    }
}
