package tidemark.host.teavm;

import java.util.Random;
import java.util.random.RandomGenerator;

/** TeaVM draws the same bits from a seed as the JVM, but brings them into a range in another way. */
final class RandomMethods {
    private static final String GENERATOR = "java.util.random.RandomGenerator";

    private RandomMethods() {}

    /** For a power of two, {@code Random} alone takes the high bits. */
    @Supplies("java.util.Random")
    static int nextInt(Random random, int bound) {
        if (Integer.bitCount(bound) == 1) {
            return (int) (((long) bound * (random.nextInt() >>> 1)) >> 31);
        }
        return nextInt((RandomGenerator) random, bound);
    }

    /** A draw from the last, incomplete round of the range is thrown away, since it would favour low numbers. */
    @Supplies(GENERATOR)
    static int nextInt(RandomGenerator random, int bound) {
        checkPositive(bound);
        if (Integer.bitCount(bound) == 1) {
            return random.nextInt() & (bound - 1);
        }
        int draw;
        do {
            draw = random.nextInt() >>> 1;
        } while (draw - draw % bound > Integer.MAX_VALUE - (bound - 1));
        return draw % bound;
    }

    @Supplies(GENERATOR)
    static long nextLong(RandomGenerator random, long bound) {
        checkPositive(bound);
        if (Long.bitCount(bound) == 1) {
            return random.nextLong() & (bound - 1);
        }
        long draw;
        do {
            draw = random.nextLong() >>> 1;
        } while (draw - draw % bound > Long.MAX_VALUE - (bound - 1));
        return draw % bound;
    }

    @Supplies(GENERATOR)
    static int nextInt(RandomGenerator random, int from, int to) {
        return from + nextInt(random, Math.subtractExact(to, from));
    }

    @Supplies(GENERATOR)
    static long nextLong(RandomGenerator random, long from, long to) {
        return from + nextLong(random, Math.subtractExact(to, from));
    }

    private static void checkPositive(long bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("bound must be positive");
        }
    }
}
