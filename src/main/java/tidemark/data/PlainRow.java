package tidemark.data;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import tidemark.engine.Input;
import tidemark.engine.Timestamp;

/**
 * A short cut for the commonest row: a word, an epoch number and perhaps a value, as in {@code k7,1538359882000,2.5}.
 * It needs none of the checks that other rows get, which would nearly double the time that it takes to read.
 */
final class PlainRow {
    /** With one more, a number might be a date such as 20181001101122. */
    private static final int MOST_DIGITS = Times.COMPACT_DATE_LENGTH - 1;

    private PlainRow() {}

    /** Null if the line is anything else. */
    static @Nullable EventRow read(String line) {
        int comma = 0;
        while (comma < line.length() && isOfWord(line.charAt(comma))) {
            comma++;
        }
        if (comma == 0 || comma > FieldReader.MAX_KEY || !line.startsWith(",", comma)) {
            return null;
        }
        long time = 0;
        int end = comma + 1;
        for (; end < line.length() && isDigit(line.charAt(end)); end++) {
            time = 10 * time + line.charAt(end) - '0';
        }
        int digits = end - comma - 1;
        BigDecimal value = line.startsWith(",", end) ? Values.usual(line.substring(end + 1)) : null;
        if (digits == 0 || digits > MOST_DIGITS || (end < line.length() && value == null)) {
            return null;
        }
        var event = new Input.Event(line.substring(0, comma), Timestamp.raw(time), value, Input.NO_PARTITION);
        return new EventRow(event, null, null, null);
    }

    private static boolean isOfWord(char c) {
        return (c >= 'a' && c <= 'z') || isDigit(c) || c == '_' || c == '-' || Character.isLetter(c);
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
