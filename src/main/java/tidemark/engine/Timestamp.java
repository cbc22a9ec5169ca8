package tidemark.engine;

import tidemark.engine.limit.Limits;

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

    /** Epoch milliseconds. */
    public long millis(EpochUnit unit) {
        checkRange(unit);
        return isRaw ? number * unit.millis() : number;
    }

    void checkRange(EpochUnit unit) {
        Limits.checkTime(number, isRaw ? unit.millis() : 1);
    }
}
