package tidemark.data;

import java.util.AbstractList;
import org.jspecify.annotations.Nullable;

/**
 * A line cut into fields where it stands in the buffer, in one pass. A field becomes a string only if it is asked for
 * as one. It gives up on any line where {@link Separator#split} might have more to do: spaces around fields, quotes
 * inside them, another separator, or a character that could be a fault of encoding.
 */
final class FieldSplitter extends AbstractList<String> {
    /** Keys and labels repeat, and are seldom longer than this; times are. */
    private static final int LONGEST_REPEATED = 9;

    private static final int MOST_FIELDS = 256;

    private final @Nullable String[] recent = new String[1 << 12];
    private final char[] text;
    private final int[] starts = new int[MOST_FIELDS];
    private final int[] ends = new int[MOST_FIELDS];
    private int size;

    FieldSplitter(char[] buffer) {
        text = buffer;
    }

    /** Returns where the line ends, or -1 if it gives up or the line does not end before {@code limit}. */
    int split(int from, int limit, char separator) {
        size = 0;
        for (int at = from; at < limit && size < MOST_FIELDS; at++) {
            boolean isQuoted = text[at] == '"';
            int start = isQuoted ? at + 1 : at;
            at = start;
            while (at < limit && text[at] != separator && isOrdinary(text[at])) {
                at++;
            }
            int end = at;
            if (at + 1 >= limit
                    || (isQuoted && text[at++] != '"')
                    || (end > start && (text[start] == ' ' || text[end - 1] == ' '))) {
                return -1;
            }
            starts[size] = start;
            ends[size++] = end;
            if (text[at] != separator) {
                return (text[at] == '\n' || text[at] == '\r') && end > start ? at : -1;
            }
        }
        return -1;
    }

    private static boolean isOrdinary(char c) {
        return c < 0x7f ? c > '"' ? c != ';' : c == ' ' : Character.isLetter(c);
    }

    /** Negative unless the field is up to 18 digits and nothing else. */
    long number(int index) {
        long number = 0;
        int others = ends[index] == starts[index] || ends[index] - starts[index] > 18 ? -1 : 0;
        for (int at = starts[index]; at < ends[index]; at++) {
            int digit = text[at] - '0';
            others |= digit | (9 - digit);
            number = 10 * number + digit;
        }
        return others < 0 ? -1 : number;
    }

    @Override
    public String get(int index) {
        int from = starts[index];
        int length = ends[index] - from;
        if (length > LONGEST_REPEATED) {
            return new String(text, from, length);
        }
        int hash = 0;
        for (int at = from; at < from + length; at++) {
            hash = 31 * hash + text[at];
        }
        String known = recent[hash & (recent.length - 1)];
        if (known == null || !isAt(known, from, length)) {
            known = new String(text, from, length);
            recent[hash & (recent.length - 1)] = known;
        }
        return known;
    }

    private boolean isAt(String known, int from, int length) {
        boolean isSame = known.length() == length;
        for (int i = 0; isSame && i < length; i++) {
            isSame = known.charAt(i) == text[from + i];
        }
        return isSame;
    }

    @Override
    public int size() {
        return size;
    }
}
