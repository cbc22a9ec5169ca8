package tidemark.data;

import java.util.ArrayList;
import java.util.List;
import tidemark.text.Refusal;
import tidemark.text.Spaces;

/**
 * Cuts one line of CSV into its fields. A library's reader takes a whole file with one separator, while here each line
 * may have its own, be a command, or be refused alone.
 */
final class FieldSplitter {
    private final String line;
    private final char separator;
    private int at;

    private FieldSplitter(String line, char separator) {
        this.line = line;
        this.separator = separator;
    }

    /** The fields, without the spaces around them. Where spaces are the separator, several count as one. */
    static List<String> split(String line, char separator) {
        return new FieldSplitter(line, separator).fields();
    }

    private List<String> fields() {
        var fields = new ArrayList<String>(4);
        for (; at <= line.length(); at++) {
            if (separator != ' ' || peek() != ' ') {
                fields.add(skipSpaces() == '"' ? quoted() : unquoted());
            }
        }
        return fields;
    }

    /** A quote inside it, as in {@code 5" disk}, is a character like any other. */
    private String unquoted() {
        int start = at;
        int end = line.indexOf(separator, start);
        at = end < 0 ? line.length() : end;
        return Spaces.strip(line.substring(start, at));
    }

    /** Between the quotes all is kept, and two quotes stand for one. */
    private String quoted() {
        int start = at + 1;
        boolean hasQuotes = false;
        skipPastNextQuote();
        while (peek() == '"') {
            hasQuotes = true;
            skipPastNextQuote();
        }
        String field = line.substring(start, at - 1);
        if (skipSpaces() != separator) {
            throw malformed();
        }
        return hasQuotes ? field.replace("\"\"", "\"") : field;
    }

    private void skipPastNextQuote() {
        int next = line.indexOf('"', at + 1);
        if (next < 0) {
            throw malformed();
        }
        at = next + 1;
    }

    /** Returns the character at which it stops. */
    private char skipSpaces() {
        char next = peek();
        while (next != separator && Spaces.isSpace(next)) {
            at++;
            next = peek();
        }
        return next;
    }

    /** The end of the line ends a field as a separator does. */
    private char peek() {
        return at < line.length() ? line.charAt(at) : separator;
    }

    private static Refusal malformed() {
        return new Refusal(Refusal.Kind.MALFORMED_FIELD, "quotes");
    }
}
