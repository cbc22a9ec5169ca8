package tidemark.engine.window;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.util.TimeZone;

/**
 * The clocks of a zone, by which Flink SQL aligns its windows: {@code TimeWindowUtil}. A wall time is what they show,
 * counted as if it were UTC. So on the day that they go forward at 02:00, [00:00, 04:00) holds three hours.
 */
public record WallClock(ZoneId zone, boolean hasDaylightSaving) {
    public static final WallClock UTC = new WallClock(ZoneOffset.UTC, false);

    private static final long HOUR = 3_600_000;

    public static WallClock of(ZoneId zone) {
        return zone.normalized().equals(ZoneOffset.UTC)
                ? UTC
                : new WallClock(zone, TimeZone.getTimeZone(zone).useDaylightTime());
    }

    @SuppressWarnings("ReferenceEquality") // There is only the one.
    boolean isUtc() {
        return this == UTC;
    }

    long wallTime(long instant) {
        return isUtc() ? instant : wallTime(instant, zone);
    }

    public static long wallTime(long instant, ZoneId zone) {
        ZoneOffset offset = zone.getRules().getOffset(Instant.ofEpochMilli(instant));
        return instant + 1_000L * offset.getTotalSeconds();
    }

    /** A window between two wall times. */
    TimeWindow window(TimeWindow wall) {
        if (isUtc()) {
            return wall;
        }
        var edges = new TimeWindow.Wall(wall.start(), wall.end(), lastMillisecond(wall.end() - 1));
        return new TimeWindow(instant(wall.start()), instant(wall.end()), edges);
    }

    /** Where the clocks jump on the half hour, Flink's timer for a skipped time lies before the jump, but is not set until then. */
    private long lastMillisecond(long wallTime) {
        ZoneOffsetTransition jump = hasDaylightSaving ? zone.getRules().getTransition(local(wallTime)) : null;
        return jump == null || !jump.isGap()
                ? timerFor(wallTime)
                : Math.max(timerFor(wallTime), jump.getInstant().toEpochMilli() - 1);
    }

    private static LocalDateTime local(long wallTime) {
        return LocalDateTime.ofInstant(Instant.ofEpochMilli(wallTime), ZoneOffset.UTC);
    }

    private long instant(long wallTime) {
        return local(wallTime).atZone(zone).toInstant().toEpochMilli();
    }

    /** A wall time that is skipped is reached when the clocks jump, and one that comes twice only the second time. */
    long timerFor(long wallTime) {
        long instant = instant(wallTime);
        long hourLater = hasDaylightSaving ? instant(wallTime + HOUR) : instant + HOUR;
        return hourLater == instant ? instant - instant % HOUR : hourLater - instant > HOUR ? instant + HOUR : instant;
    }
}
