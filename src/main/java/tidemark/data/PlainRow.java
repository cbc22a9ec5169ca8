package tidemark.data;

import org.jspecify.annotations.Nullable;
import tidemark.engine.Input;
import tidemark.engine.Timestamp;

/**
 * A short cut for the commonest row, a word and a number such as {@code k7,1538359882000}. Nothing in it needs any of
 * the checks that other rows get, which would nearly double the time that it takes to read.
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
        int digits = line.length() - comma - 1;
        if (comma == 0
                || comma > FieldReader.MAX_KEY
                || digits < 1
                || digits > MOST_DIGITS
                || line.charAt(comma) != ',') {
            return null;
        }
        long time = 0;
        for (int at = comma + 1; at < line.length(); at++) {
            char digit = line.charAt(at);
            if (digit < '0' || digit > '9') {
                return null;
            }
            time = 10 * time + digit - '0';
        }
        var event = new Input.Event(line.substring(0, comma), Timestamp.raw(time), null, Input.NO_PARTITION);
        return new EventRow(event, null, null, null);
    }

    private static boolean isOfWord(char c) {
        return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_' || c == '-' || Character.isLetter(c);
    }
}
