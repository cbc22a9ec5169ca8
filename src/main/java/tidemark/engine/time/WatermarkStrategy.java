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
        GeneratorKind generator,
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

    WatermarkGenerator createWatermarkGenerator() {
        WatermarkGenerator watermarks = switch (origin()) {
            case MAX_TIMESTAMP -> {
                var bounded = new BoundedOutOfOrdernessWatermarks(this);
                yield emit == Emit.PERIODIC ? bounded : new PerEventWatermarks(bounded);
            }
            case MARKER -> new PunctuatedWatermarks(this);
            case CLOCK -> new IngestionTimeWatermarks(this);
            case BY_HAND, NOTHING -> new NoWatermarksGenerator(this);
        };
        boolean turnsIdle = idleness != NEVER_IDLE && origin() != Origin.NOTHING;
        return turnsIdle ? new WatermarksWithIdleness(watermarks, idleness) : watermarks;
    }

    public Origin origin() {
        if (time != TimeCharacteristic.EVENT) {
            return time == TimeCharacteristic.INGESTION ? Origin.CLOCK : Origin.NOTHING;
        }
        if (generator == GeneratorKind.MANUAL) {
            return Origin.BY_HAND;
        }
        return emit == Emit.PUNCTUATED ? Origin.MARKER : Origin.MAX_TIMESTAMP;
    }

    Derivation noWatermark() {
        return new Derivation(origin(), GeneratorKind.NO_TIMESTAMP, bound, generator.margin(), Watermark.NONE);
    }

    /** Whether an event of this key can move the watermark. */
    public boolean isMarker(String key) {
        return onlyKey().map(key::equals).orElse(true);
    }

    /** The earliest clock that gives a watermark of this time or more. */
    public long clockFor(long watermark) {
        return watermark + Math.floorMod(-watermark, interval);
    }

    /** The lowest timestamp that gives a watermark of this time. */
    public long timestampFor(long watermark) {
        return watermark + lag();
    }

    /** Whether any event at all gives a watermark of this time. The classic max starts at 0, so that is so before 1970. */
    public boolean anyEventGives(long watermark) {
        return origin() == Origin.MAX_TIMESTAMP && generator.firstMaxTimestamp() >= timestampFor(watermark);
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
        return time == TimeCharacteristic.EVENT && generator != GeneratorKind.MANUAL;
    }

    public boolean emitsOnTicks() {
        return time == TimeCharacteristic.INGESTION || (followsEvents() && emit == Emit.PERIODIC);
    }
}
