package tidemark.data;

import org.jspecify.annotations.Nullable;
import tidemark.engine.Input;
import tidemark.engine.Timestamp;

/**
 * Nearly every row of a large file is a simple word, a comma and digits, which can mean only one thing. This reads such
 * a row straight from the buffer, many times faster than {@code LineReader}, and leaves every other row to that.
 */
public final class PlainRows {
    private static final int LONGEST_KEY = 64;
    private static final int LONGEST_TIME = 18;

    /** How many characters {@link #read} may look at. */
    static final int LONGEST = LONGEST_KEY + LONGEST_TIME + 2;

    /** Keys seen lately, by hash, so that a key that repeats is not built again. */
    private final @Nullable String[] keys = new String[1 << 12];

    private final RowReader rows;
    private int end;

    public PlainRows(RowReader rows) {
        this.rows = rows;
    }

    /** The event in the line that starts here, or null if it is anything but plain. */
    Input.@Nullable Event read(char[] text, int from) {
        int comma = from;
        int hash = 0;
        while (comma < from + LONGEST_KEY && isPlainInKey(text[comma])) {
            hash = 31 * hash + text[comma++];
        }
        long time = 0;
        int at = comma + 1;
        while (at <= comma + LONGEST_TIME && text[at] >= '0' && text[at] <= '9') {
            time = 10 * time + text[at++] - '0';
        }
        if (comma == from
                || text[comma] != ','
                || at == comma + 1
                || at == comma + 1 + Times.COMPACT_DATE_LENGTH
                || (text[at] != '\n' && text[at] != '\r')
                || rows.isTotal(time)) {
            return null;
        }
        end = at;
        rows.count(time);
        return new Input.Event(key(text, from, comma - from, hash), Timestamp.raw(time), null, Input.NO_PARTITION);
    }

    /** Where the line ending of the last row that was read stands. */
    int end() {
        return end;
    }

    private String key(char[] text, int from, int length, int hash) {
        int slot = hash & (keys.length - 1);
        String known = keys[slot];
        if (known == null || !isSame(known, text, from, length)) {
            known = new String(text, from, length);
            keys[slot] = known;
        }
        return known;
    }

    private static boolean isSame(String key, char[] text, int from, int length) {
        boolean isSame = key.length() == length;
        for (int i = 0; isSame && i < length; i++) {
            isSame = key.charAt(i) == text[from + i];
        }
        return isSame;
    }

    private static boolean isPlainInKey(char c) {
        return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || (c >= 'A' && c <= 'Z') || c == '_' || c == '-';
    }
}
