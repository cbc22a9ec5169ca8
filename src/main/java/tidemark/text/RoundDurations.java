package tidemark.text;

/** Round durations, for the marks on an axis. */
public final class RoundDurations {
    private static final long DAY = 86_400_000;
    private static final long[] ROUND = {
        1,
        2,
        5,
        10,
        20,
        50,
        100,
        200,
        500,
        1_000,
        2_000,
        5_000,
        10_000,
        15_000,
        30_000,
        60_000,
        120_000,
        300_000,
        600_000,
        900_000,
        1_800_000,
        3_600_000,
        7_200_000,
        10_800_000,
        21_600_000,
        43_200_000
    };

    private RoundDurations() {}

    /** The shortest round duration that is at least this long. */
    public static long roundUp(long millis) {
        for (long round : ROUND) {
            if (round >= millis) {
                return round;
            }
        }
        long days = DAY;
        while (days < millis) {
            days *= 2;
        }
        return days;
    }
}
