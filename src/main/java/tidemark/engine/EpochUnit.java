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

    /** So many milliseconds are so many of this unit. */
    private final long millis;

    private final long count;

    EpochUnit(long millis, long count) {
        this.millis = millis;
        this.count = count;
    }

    /** The unit in which a number is a time of our own years: 10 digits, 12 to 14, 15 to 17, or more. */
    public static Optional<EpochUnit> likeliest(long number) {
        if (number < 100_000_000_000L) {
            return number >= 1_000_000_000L && number <= 4_200_000_000L ? Optional.of(S) : Optional.empty();
        }
        return Optional.of(number < 100_000_000_000_000L ? MS : number < 100_000_000_000_000_000L ? US : NS);
    }

    /** Rounded down. */
    long toMillis(long number) {
        return count == 1 ? number * millis : Math.floorDiv(number, count);
    }

    /** Nanoseconds of our years are taken even as milliseconds, where they still cannot overflow, so that they can be told. */
    void checkRange(long number) {
        boolean isNanos = millis == 1 && number >= Limits.TIME / 10 * 11 && number < 2 * Limits.TIME;
        long highest = millis == 1 ? Limits.TIME : Limits.TIME / millis;
        if ((number > highest || number < -highest) && count == 1 && !isNanos) {
            throw new Rejection(Rejection.Reason.TIME_RANGE, number, highest);
        }
    }

    /** The number that says exactly this time, if there is one. */
    public OptionalLong numberFor(long time) {
        return time % millis == 0 && Math.abs(time) <= Long.MAX_VALUE / count
                ? OptionalLong.of(time / millis * count)
                : OptionalLong.empty();
    }
}
