package tidemark.engine;

/** One parallel source with its own generator: Flink's {@code TimestampsAndWatermarksOperator}. */
final class Partition {
    private final int number;
    private final Settings settings;
    private final Valve valve;
    private final IdlenessTimer timer;

    private long highest = Generator.NO_TIMESTAMP;
    private Watermark fromMax;
    private Watermark emitted = Watermark.NONE;
    private boolean silenced;

    Partition(int number, Settings settings, Valve valve) {
        this.number = number;
        this.settings = settings;
        this.valve = valve;
        this.timer =
                new IdlenessTimer(settings.time() == Settings.Time.PROCESSING ? Settings.OFF : settings.idleness());
        this.fromMax = generate(currentMaxTimestamp());
    }

    /** Returns the watermark that the generator computes on seeing this event. */
    Watermark onEvent(String key, long timestamp) {
        if (timestamp > highest) {
            highest = timestamp;
            fromMax = generate(currentMaxTimestamp());
        }
        timer.onEvent();
        silenced = false;
        Watermark computed = settings.emit() == Settings.Emit.PUNCTUATED ? punctuation(key, timestamp) : fromMax;
        if (settings.emit() != Settings.Emit.PERIODIC) {
            emit(computed);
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
            return valve.onIdle(number);
        }
        if (settings.time() == Settings.Time.INGESTION) {
            emit(new Watermark(clock - Math.floorMod(clock, settings.interval())));
        } else {
            emit(pending());
        }
        return false;
    }

    /** A watermark is a promise, and cannot be taken back: one that is not higher is ignored. */
    void emit(Watermark watermark) {
        if (watermark.isAbove(emitted)) {
            emitted = watermark;
            valve.onWatermark(number, watermark);
        }
    }

    /** A marker speaks for its own time, however high the max has gone. */
    private Watermark punctuation(String key, long timestamp) {
        return settings.marker() == null || key.equals(settings.marker()) ? generate(timestamp) : Watermark.NONE;
    }

    private Watermark generate(long timestamp) {
        return settings.generatesWatermarks()
                ? settings.generator().watermarkFor(timestamp, settings.maxOutOfOrderness())
                : Watermark.NONE;
    }

    /** What a periodic generator has computed and will emit on the next tick. */
    private Watermark pending() {
        Watermark computed = settings.emit() == Settings.Emit.PERIODIC ? fromMax : Watermark.NONE;
        return computed.isAbove(emitted) ? computed : Watermark.NONE;
    }

    /** Ticks before this time would find nothing to do here. */
    long busyFrom() {
        if (silenced) {
            return Long.MAX_VALUE;
        }
        return pending().isNone() ? timer.busyFrom() : Long.MIN_VALUE;
    }

    int number() {
        return number;
    }

    long highest() {
        return highest;
    }

    long currentMaxTimestamp() {
        return settings.generator().currentMaxTimestamp(highest);
    }

    boolean isSilenced() {
        return silenced;
    }

    PartitionStatus status() {
        return new PartitionStatus(number, emitted, pending(), valve.stateOf(number), silenced);
    }

    boolean isDescribedBy(PartitionStatus status) {
        return status.watermark().time() == emitted.time()
                && status.pending().time() == pending().time()
                && status.state() == valve.stateOf(number)
                && status.isSilenced() == silenced;
    }
}
