package tidemark.engine;

import java.util.Optional;
import java.util.OptionalLong;
import tidemark.engine.limit.Limits;
import tidemark.engine.limit.Rejection;

/** What an epoch number counts. */
public enum EpochUnit {
    MS(1, 1),
    S(1_000, 1),
    US(1, 1_000),
    NS(1, 1_000_000);

    /** One of these two is 1: a second has 1,000 milliseconds, and a millisecond has 1,000 microseconds. */
    private final long millisPerUnit;

    private final long unitsPerMilli;

    EpochUnit(long millisPerUnit, long unitsPerMilli) {
        this.millisPerUnit = millisPerUnit;
        this.unitsPerMilli = unitsPerMilli;
    }

    /** The unit in which a number is a time of our own years: 10 digits, 12 to 14, 15 to 17, or more. */
    public static Optional<EpochUnit> likeliest(long number) {
        if (number < 100_000_000_000L) {
            return number >= 1_000_000_000L && number <= 4_200_000_000L ? Optional.of(S) : Optional.empty();
        }
        if (number < 100_000_000_000_000L) {
            return Optional.of(MS);
        }
        return Optional.of(number < 100_000_000_000_000_000L ? US : NS);
    }

    public long millisPerUnit() {
        return millisPerUnit;
    }

    public long unitsPerMilli() {
        return unitsPerMilli;
    }

    /** Rounded down. */
    long toMillis(long number) {
        return unitsPerMilli == 1 ? number * millisPerUnit : Math.floorDiv(number, unitsPerMilli);
    }

    /** A number in a finer unit is always in range. */
    void checkRange(long number) {
        long highest = Limits.TIME / millisPerUnit;
        // Today in nanoseconds is out of range as milliseconds, but cannot overflow. It is let in for doctor to name.
        boolean looksLikeNanos = this == MS && number >= Limits.TIME / 10 * 11 && number < 2 * Limits.TIME;
        if (unitsPerMilli == 1 && (number > highest || number < -highest) && !looksLikeNanos) {
            throw new Rejection(Rejection.Reason.TIME_RANGE, number, highest);
        }
    }

    /** The number that says exactly this time, if there is one. */
    public OptionalLong numberFor(long time) {
        return time % millisPerUnit == 0 && Math.abs(time) <= Long.MAX_VALUE / unitsPerMilli
                ? OptionalLong.of(time / millisPerUnit * unitsPerMilli)
                : OptionalLong.empty();
    }
}
