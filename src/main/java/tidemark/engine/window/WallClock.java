package tidemark.engine.window;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.util.TimeZone;

/**
 * The clocks of a zone, as Flink SQL's {@code TimeWindowUtil} reads them. A wall time is what they show, counted as if it
 * were UTC. So on the day that they go forward at 02:00, the wall times [00:00, 04:00) hold three hours.
 *
 * @param hasDaylightSaving whether Java says so of the zone today. Flink expects no jumps in any other
 */
public record WallClock(ZoneId zone, boolean hasDaylightSaving) {
    public static final WallClock UTC = new WallClock(ZoneOffset.UTC, false);

    private static final long HOUR = 3_600_000;

    public static WallClock of(ZoneId zone) {
        if (zone.normalized().equals(ZoneOffset.UTC)) {
            return UTC;
        }
        return new WallClock(zone, usesDaylightTime(zone));
    }

    private static boolean usesDaylightTime(ZoneId zone) {
        return TimeZone.getTimeZone(zone).useDaylightTime();
    }

    public static long wallTime(long instant, ZoneId zone) {
        ZoneOffset offset = zone.getRules().getOffset(Instant.ofEpochMilli(instant));
        return instant + 1_000L * offset.getTotalSeconds();
    }

    long wallTime(long instant) {
        return wallTime(instant, zone);
    }

    /** A wall time that is skipped counts as an hour later, and one that comes twice as the first time. */
    long instant(long wallTime) {
        return local(wallTime).atZone(zone).toInstant().toEpochMilli();
    }

    /** The watermark that has passed a wall time for good. */
    long timerFor(long wallTime) {
        long instant = instant(wallTime);
        if (!hasDaylightSaving) {
            return instant;
        }
        long hourLater = instant(wallTime + HOUR);
        if (hourLater == instant) {
            // It is skipped. Flink rounds down to a whole hour, which for a jump on the half hour would lie before it.
            ZoneOffsetTransition jump = zone.getRules().getTransition(local(wallTime));
            long wholeHour = instant - instant % HOUR;
            return jump == null
                    ? wholeHour
                    : Math.max(wholeHour, jump.getInstant().toEpochMilli() - 1);
        }
        boolean comesTwice = hourLater - instant > HOUR;
        return comesTwice ? instant + HOUR : instant;
    }

    @SuppressWarnings("ReferenceEquality") // There is only the one.
    boolean isUtc() {
        return zone == ZoneOffset.UTC;
    }

    private static LocalDateTime local(long wallTime) {
        return LocalDateTime.ofInstant(Instant.ofEpochMilli(wallTime), ZoneOffset.UTC);
    }
}
