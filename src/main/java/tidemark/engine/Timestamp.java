package tidemark.engine;

import java.util.OptionalLong;

/**
 * A time as it was given. An epoch number stays raw, because 1538359882 is in 1970 or in 2018 depending on the unit,
 * and the unit can change afterwards.
 */
public record Timestamp(long number, boolean isRaw) {
    public static Timestamp raw(long number) {
        return new Timestamp(number, true);
    }

    public static Timestamp instant(long epochMillis) {
        return new Timestamp(epochMillis, false);
    }

    /** As an epoch number, where the unit can say it exactly. */
    public static Timestamp in(EpochUnit unit, long epochMillis) {
        OptionalLong number = unit.numberFor(epochMillis);
        return number.isPresent() ? raw(number.getAsLong()) : instant(epochMillis);
    }

    /** Epoch milliseconds. */
    public long millis(EpochUnit unit) {
        checkRange(unit);
        return isRaw ? unit.toMillis(number) : number;
    }

    void checkRange(EpochUnit unit) {
        (isRaw ? unit : EpochUnit.MS).checkRange(number);
    }
}
