package tidemark.engine.time;

import org.jspecify.annotations.Nullable;
import tidemark.engine.time.WatermarkStrategy.Origin;

/** One source task, or one split, with its own generator. For a task it is Flink's {@code TimestampsAndWatermarksOperator}. */
public final class Partition {
    private final int number;
    private final WatermarkStrategy strategy;
    private final WatermarkCombiner combiner;
    private final IdlenessTimer timer;
    private final Runnable onChange;
    private @Nullable PartitionStatus status;
    private long highest = Generator.NO_TIMESTAMP;
    private Derivation fromMax;
    private Watermark emitted = Watermark.NONE;
    private boolean silenced;
    private boolean wasMarkedIdle;

    Partition(int number, WatermarkStrategy strategy, WatermarkCombiner combiner, Runnable onChange) {
        this.onChange = onChange;
        this.number = number;
        this.strategy = strategy;
        this.combiner = combiner;
        this.timer = new IdlenessTimer(
                strategy.origin() == Origin.NOTHING ? WatermarkStrategy.NEVER_IDLE : strategy.idleness());
        this.fromMax = strategy.derive(currentMaxTimestamp());
    }

    /** Returns what the generator makes of this event. */
    public Derivation onEvent(String key, long timestamp) {
        if (timestamp > highest || silenced) {
            highest = Math.max(highest, timestamp);
            fromMax = strategy.derive(currentMaxTimestamp());
            silenced = false;
            changed();
        }
        timer.onEvent();
        Derivation computed = fromMax.origin() == Origin.MARKER ? strategy.punctuation(key, timestamp) : fromMax;
        if (!strategy.emitsOnTicks() && !computed.watermark().isNone()) {
            emit(computed.watermark());
        }
        return computed;
    }

    /** Returns whether this tick marked the partition idle. */
    boolean onTick(long clock) {
        if (silenced) {
            return false;
        }
        if (timer.hasRunOutAt(clock)) {
            silenced = true;
            wasMarkedIdle = true;
            changed();
            boolean wasActive = combiner.stateOf(number) != PartitionStatus.State.IDLE;
            if (wasActive) {
                combiner.onIdle(number);
            }
            return wasActive;
        }
        if (strategy.emitsOnTicks()) {
            emit(strategy.origin() == Origin.CLOCK ? strategy.fromClock(clock) : fromMax.watermark());
        }
        return false;
    }

    /** A watermark cannot be taken back, so the partition's stays at the highest. Another can at most end its idleness. */
    public void emit(Watermark watermark) {
        if (watermark.isAbove(emitted)) {
            emitted = watermark;
        } else if (!wasMarkedIdle) {
            return;
        }
        wasMarkedIdle = false;
        changed();
        combiner.onWatermark(number, watermark);
    }

    /** Whether the windows wait for it, or will after the next tick. */
    boolean counts() {
        boolean speaksOnNextTick = strategy.emitsOnTicks() && !silenced;
        return combiner.stateOf(number) == PartitionStatus.State.ALIGNED
                || (speaksOnNextTick && combiner.wouldCount(pending()));
    }

    /** What a periodic generator has computed and will emit on the next tick. */
    private Watermark pending() {
        return strategy.emitsOnTicks() && fromMax.watermark().isAbove(emitted) ? fromMax.watermark() : Watermark.NONE;
    }

    /** Ticks before this time would find nothing to do here, but to emit the clock. */
    long busyFrom() {
        if (silenced) {
            return Long.MAX_VALUE;
        }
        return pending().isNone() ? timer.busyFrom() : Long.MIN_VALUE;
    }

    public long highest() {
        return highest;
    }

    public long currentMaxTimestamp() {
        return strategy.generator().currentMaxTimestamp(highest);
    }

    PartitionStatus status() {
        if (status == null) {
            status = new PartitionStatus(number, emitted, pending(), combiner.stateOf(number), silenced);
        }
        return status;
    }

    private void changed() {
        status = null;
        onChange.run();
    }
}
