package tidemark.host.teavm;

import java.math.BigDecimal;

/** What TeaVM lacks or gets wrong in numbers. */
final class NumberMethods {
    private static final String JACKSON = "com.fasterxml.jackson.core.io.NumberOutput";

    private NumberMethods() {}

    /** TeaVM's rounds -2.5 to -3, and fails on a number that no long holds. */
    @Supplies(value = "java.lang.Math", isStatic = true)
    static long round(double number) {
        if (Double.isNaN(number)) {
            return 0;
        }
        if (Math.abs(number) >= 0x1p63) {
            return number < 0 ? Long.MIN_VALUE : Long.MAX_VALUE;
        }
        double below = Math.floor(number);
        return (long) (number - below < 0.5 ? below : below + 1);
    }

    /** TeaVM's goes by a logarithm, which is one too high just below a power of ten. */
    @Supplies("java.math.BigDecimal")
    static int precision(BigDecimal number) {
        return number.unscaledValue().abs().toString().length();
    }

    /** TeaVM's estimate can be too low, and 12.5 is then left as it is when it should have two digits. */
    @Supplies("java.math.BigDecimal")
    static int aproxPrecision(BigDecimal number) {
        return precision(number);
    }

    /** Jackson's own way needs a constructor of {@code String} that is missing. */
    @Supplies(value = JACKSON, isStatic = true)
    static String toString(double number, boolean isFast) {
        return Double.toString(number);
    }

    @Supplies(value = JACKSON, isStatic = true)
    static String toString(float number, boolean isFast) {
        return Float.toString(number);
    }
}
