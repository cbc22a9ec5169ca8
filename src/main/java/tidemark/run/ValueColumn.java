package tidemark.run;

import java.math.BigDecimal;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The values of one chunk of the journal. Nearly all have up to eight digits and six decimals, and fit in an int. */
final class ValueColumn {
    private static final int SCALE_BITS = 3;
    private static final int MOST_DIGITS = 8;
    private static final int MOST_DECIMALS = 6;

    /** The digits, and in the low bits one more than the number of decimals. Where that is 0, the value is not here. */
    private final int[] packed;

    private final Map<Integer, BigDecimal> others = new ConcurrentHashMap<>();

    ValueColumn(int rows) {
        packed = new int[rows];
    }

    /** Returns how many bytes it takes beyond its int. */
    int put(int row, BigDecimal value) {
        if (value.precision() > MOST_DIGITS || value.scale() < 0 || value.scale() > MOST_DECIMALS) {
            others.put(row, value);
            return 96 + value.precision();
        }
        packed[row] = (value.scaleByPowerOfTen(value.scale()).intValue() << SCALE_BITS) | (value.scale() + 1);
        return 0;
    }

    @Nullable
    BigDecimal get(int row) {
        int scale = (packed[row] & ((1 << SCALE_BITS) - 1)) - 1;
        return scale < 0 ? others.get(row) : BigDecimal.valueOf(packed[row] >> SCALE_BITS, scale);
    }
}
