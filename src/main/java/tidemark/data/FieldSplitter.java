package tidemark.data;

import java.util.AbstractList;

/**
 * A line cut into fields where it stands in the buffer, in one pass. A field becomes a string only if it is asked for
 * as one. It gives up on any line where {@link Separator#split} might have more to do: spaces around fields, quotes
 * inside them, another separator, or a character that could be a fault of encoding.
 */
final class FieldSplitter extends AbstractList<String> {
    /** Keys and labels repeat. Up to nine ASCII characters fit in a long, by which such a text is known again. */
    private static final int LONGEST_REPEATED = 9;

    private static final int MOST_FIELDS = 256;
    private static final int RECENT_BITS = 12;

    private final String[] recent = new String[1 << RECENT_BITS];
    private final long[] recentLetters = new long[recent.length];
    private final char[] text;
    private final int[] starts = new int[MOST_FIELDS];
    private final int[] ends = new int[MOST_FIELDS];
    private final long[] numbers = new long[MOST_FIELDS];
    private int size;

    FieldSplitter(char[] buffer) {
        text = buffer;
    }

    /** Returns where the line ends, or -1 if it gives up. It does at the NUL that follows the buffer's text. */
    int split(int from, char separator) {
        size = 0;
        for (int at = from; size < MOST_FIELDS; at++) {
            boolean isQuoted = text[at] == '"';
            int start = isQuoted ? at + 1 : at;
            int end = scan(start, separator);
            at = end;
            if ((isQuoted && text[at++] != '"') || (end > start && (text[start] == ' ' || text[end - 1] == ' '))) {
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

    /** Goes over one field, and notes on the way what it is as a number. */
    private int scan(int start, char separator) {
        int at = start;
        long number = 0;
        // The NUL would end it too, but a loop with a bound compiles to faster code.
        for (; at < text.length && text[at] >= '0' && text[at] <= '9'; at++) {
            number = 10 * number + (text[at] - '0');
        }
        int digits = at - start;
        while (text[at] != separator && isOrdinary(text[at])) {
            at++;
        }
        numbers[size] = digits == at - start && digits > 0 && digits <= 18 ? number : -1;
        return at;
    }

    private static boolean isOrdinary(char c) {
        return c < 0x7f ? c > '"' ? c != ';' : c == ' ' : Character.isLetter(c);
    }

    /** Negative unless the field is up to 18 digits and nothing else. */
    long number(int index) {
        return numbers[index];
    }

    @Override
    public String get(int index) {
        int start = starts[index];
        int length = ends[index] - start;
        long letters = length <= LONGEST_REPEATED ? 0 : -1;
        for (int at = 0; letters >= 0 && at < length; at++) {
            letters = text[start + at] < 0x80 ? (letters << 7) | text[start + at] : -1;
        }
        int slot = (int) ((letters * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - RECENT_BITS));
        if (letters <= 0 || recentLetters[slot] != letters) {
            recent[slot] = new String(text, start, length);
            recentLetters[slot] = letters;
        }
        return recent[slot];
    }

    @Override
    public int size() {
        return size;
    }
}
