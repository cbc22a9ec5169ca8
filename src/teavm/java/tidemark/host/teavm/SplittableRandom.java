package tidemark.host.teavm;

import java.util.random.RandomGenerator;

/** SplitMix64 (Steele, Lea and Flood, 2014), with the constants that give a seed the JVM's numbers. */
public final class SplittableRandom implements RandomGenerator {
    private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

    private final long stride;
    private long state;

    public SplittableRandom(long seed) {
        this(seed, GOLDEN_RATIO);
    }

    private SplittableRandom(long seed, long stride) {
        this.state = seed;
        this.stride = stride;
    }

    public SplittableRandom split() {
        long seed = nextLong();
        long odd = folded(folded(folded(advance(), 33) * 0xff51afd7ed558ccdL, 33) * 0xc4ceb9fe1a85ec53L, 33) | 1;
        boolean hasFewBitChanges = Long.bitCount(folded(odd, 1)) < 24;
        return new SplittableRandom(seed, hasFewBitChanges ? odd ^ 0xaaaaaaaaaaaaaaaaL : odd);
    }

    @Override
    public long nextLong() {
        return folded(folded(folded(advance(), 30) * 0xbf58476d1ce4e5b9L, 27) * 0x94d049bb133111ebL, 31);
    }

    @Override
    public int nextInt() {
        return (int) ((folded(folded(advance(), 33) * 0x62a9d9ed799705f5L, 28) * 0xcb24d0a5c88c35b3L) >>> 32);
    }

    private long advance() {
        state += stride;
        return state;
    }

    private static long folded(long bits, int by) {
        return bits ^ (bits >>> by);
    }
}
