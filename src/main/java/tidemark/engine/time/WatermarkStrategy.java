package tidemark.engine.time;

import java.util.Optional;

/**
 * What watermarks are made from, and when they are emitted: Flink's {@code WatermarkStrategy}.
 *
 * @param bound maxOutOfOrderness
 * @param marker the key whose events punctuate; without one, every key's do
 * @param idleness how long a partition may be quiet and still hold the watermark back, or {@link #NEVER_IDLE}
 */
public record WatermarkStrategy(
        TimeCharacteristic time,
        Generator generator,
        long bound,
        Emit emit,
        Optional<String> marker,
        long interval,
        long idleness) {
    public static final long NEVER_IDLE = 0;

    public enum Emit {
        PER_EVENT,
        PERIODIC,
        PUNCTUATED
    }

    /** What a watermark is made from. */
    public enum Origin {
        /** The highest timestamp of a partition. */
        MAX_TIMESTAMP,
        /** A marker's own time, however high the max has gone. */
        MARKER,
        BY_HAND,
        /** The clock at a tick, under ingestion time. */
        CLOCK,
        /** Processing time has no watermarks. */
        NOTHING
    }

    public Origin origin() {
        return switch (time) {
            case EVENT ->
                generator == Generator.MANUAL
                        ? Origin.BY_HAND
                        : emit == Emit.PUNCTUATED ? Origin.MARKER : Origin.MAX_TIMESTAMP;
            case INGESTION -> Origin.CLOCK;
            case PROCESSING -> Origin.NOTHING;
        };
    }

    /** The watermark that a timestamp gives. */
    Derivation derive(long timestamp) {
        boolean makesOne = followsEvents() && timestamp != Generator.NO_TIMESTAMP;
        Watermark watermark = makesOne ? new Watermark(timestamp - lag()) : Watermark.NONE;
        return new Derivation(origin(), timestamp, bound, generator.margin(), watermark);
    }

    Derivation punctuation(String key, long timestamp) {
        return derive(marker.orElse(key).equals(key) ? timestamp : Generator.NO_TIMESTAMP);
    }

    /** Under ingestion time a tick emits the clock, rounded down to the interval. */
    Watermark fromClock(long tick) {
        return new Watermark(tick - Math.floorMod(tick, interval));
    }

    /** The earliest clock that gives a watermark of this time or more. */
    public long clockFor(long watermark) {
        return watermark + Math.floorMod(-watermark, interval);
    }

    /** The lowest timestamp that gives a watermark of this time. */
    public long timestampFor(long watermark) {
        return watermark + lag();
    }

    /** How far the watermark trails the timestamp that it is made from. */
    public long lag() {
        return bound + generator.margin();
    }

    /** The key that an event must have to move the watermark, if not any will do. */
    public Optional<String> onlyKey() {
        return origin() == Origin.MARKER ? marker : Optional.empty();
    }

    /** Whether watermarks are made from the events' own times, so that the bound counts. */
    public boolean followsEvents() {
        return time == TimeCharacteristic.EVENT && generator != Generator.MANUAL;
    }

    public boolean emitsOnTicks() {
        return time == TimeCharacteristic.INGESTION || (followsEvents() && emit == Emit.PERIODIC);
    }
}
