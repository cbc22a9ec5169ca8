package tidemark.engine;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Every choice that a Flink job makes about time. Durations are milliseconds.
 *
 * @param marker the key whose events punctuate, or null for every key
 * @param idleness how long a partition may be quiet and still hold the watermark back, or {@link #OFF}
 */
public record Settings(
        long maxOutOfOrderness,
        WindowAssigner window,
        long offset,
        long allowedLateness,
        Late late,
        Generator generator,
        Emit emit,
        long interval,
        @Nullable String marker,
        int partitions,
        Route route,
        long idleness,
        Time time,
        long transit,
        Unit unit) {

    public static final long OFF = 0;

    public static final Settings DEFAULTS = new Settings(
            10_000,
            new WindowAssigner.Tumbling(3_000),
            0,
            0,
            Late.DROP,
            Generator.CLASSIC,
            Emit.PER_EVENT,
            200,
            null,
            1,
            Route.ROUND_ROBIN,
            OFF,
            Time.EVENT,
            0,
            Unit.MS);

    public enum Late {
        DROP,
        SIDE_OUTPUT
    }

    public enum Emit {
        PER_EVENT,
        PERIODIC,
        PUNCTUATED
    }

    public enum Route {
        ROUND_ROBIN,
        KEY,
        CONNECTION
    }

    public enum Time {
        EVENT,
        INGESTION,
        PROCESSING
    }

    public enum Unit {
        MS,
        S;

        public long millis() {
            return this == S ? 1_000 : 1;
        }
    }

    /** Rejects values that are fine alone but not together. */
    public void validate() {
        window.checkOffset(offset);
    }

    /** Whether the watermark is made from the events' own times, so that maxOutOfOrderness counts. */
    public boolean generatesWatermarks() {
        return time == Time.EVENT && generator != Generator.MANUAL;
    }

    /** Whether anything can happen just because the clock moves. */
    public boolean dependsOnClock() {
        return time != Time.EVENT || idleness != OFF || emitsOnTicks();
    }

    public boolean emitsOnTicks() {
        return time == Time.INGESTION || (generatesWatermarks() && emit == Emit.PERIODIC);
    }

    public Settings with(Consumer<Draft> change) {
        var draft = new Draft(this);
        change.accept(draft);
        return draft.settings();
    }

    /** Settings while they are being changed. */
    public static final class Draft {
        public long maxOutOfOrderness;
        public WindowAssigner window;
        public long offset;
        public long allowedLateness;
        public Late late;
        public Generator generator;
        public Emit emit;
        public long interval;
        public @Nullable String marker;
        public int partitions;
        public Route route;
        public long idleness;
        public Time time;
        public long transit;
        public Unit unit;

        private Draft(Settings from) {
            maxOutOfOrderness = from.maxOutOfOrderness;
            window = from.window;
            offset = from.offset;
            allowedLateness = from.allowedLateness;
            late = from.late;
            generator = from.generator;
            emit = from.emit;
            interval = from.interval;
            marker = from.marker;
            partitions = from.partitions;
            route = from.route;
            idleness = from.idleness;
            time = from.time;
            transit = from.transit;
            unit = from.unit;
        }

        private Settings settings() {
            return new Settings(
                    maxOutOfOrderness,
                    window,
                    offset,
                    allowedLateness,
                    late,
                    generator,
                    emit,
                    interval,
                    marker,
                    partitions,
                    route,
                    idleness,
                    time,
                    transit,
                    unit);
        }
    }
}
