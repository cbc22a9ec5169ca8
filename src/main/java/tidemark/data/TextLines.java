package tidemark.data;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;
import tidemark.text.Spaces;

/** The lines of a text, with any line ending. Unlike {@code BufferedReader}, it holds only so much of an endless one. */
public final class TextLines implements Closeable {
    /** The longest line, in characters; on a socket, in bytes. */
    public static final int MAX_LENGTH = 65_536;

    /** With less than this left the buffer is topped up, so that a row seldom lies across its end. */
    private static final int NEARLY_EMPTY = 512;

    private final Reader reader;
    private final char[] buffer = new char[2 * MAX_LENGTH + 1];
    private final FieldSplitter splitter = new FieldSplitter(buffer);
    private int startOfRow;
    private int from;
    private int to;
    private boolean afterReturn;
    private int line = 1;
    private int lineOfElement;

    public TextLines(InputStream bytes, Charset charset) {
        this.reader = new InputStreamReader(bytes, charset);
    }

    /** The next line, or null at the end. One that is too long is cut just past the limit, and so is refused. */
    public @Nullable String next() throws IOException {
        int at = from;
        while (true) {
            if (afterReturn && at < to) {
                afterReturn = false;
                from += buffer[at] == '\n' ? 1 : 0;
                at = from;
            }
            at = endOfLine(at);
            int length = Math.min(at - from, MAX_LENGTH + 1);
            if (at < to) {
                var text = new String(buffer, from, length);
                afterReturn = buffer[at] == '\r';
                from = at + 1;
                return text;
            }
            if (!refill(length)) {
                from = to;
                return length == 0 ? null : new String(buffer, 0, length);
            }
            at = length;
        }
    }

    /** Whether the text, of which nothing has been taken yet, is a JSON array of objects. */
    public boolean startsWithJsonArray() throws IOException {
        String start = "";
        while (start.matches("\\[?")
                && to < MAX_LENGTH
                && (to == 0 || start.equals("[") || reader.ready())
                && refill(to)) {
            start = new String(buffer, 0, Math.min(to, 1_024)).replaceAll("[\\s\ufeff]", "");
        }
        return start.startsWith("[{");
    }

    /** The array's next element, on one line, or null at the end. One that is too long is cut, as a line is. */
    public @Nullable String nextElement() throws IOException {
        var element = new StringBuilder();
        int depth = 0;
        boolean inString = false;
        boolean isEscaped = false;
        while (from < to || refill(0)) {
            char c = buffer[from++];
            line += c == '\n' ? 1 : 0;
            if (element.isEmpty() && (c == '[' || c == ']' || c == ',' || Spaces.isSpace(c))) {
                continue;
            }
            lineOfElement = element.isEmpty() ? line : lineOfElement;
            if (element.length() <= MAX_LENGTH) {
                element.append(c == '\n' || c == '\r' ? ' ' : c);
            }
            depth += inString ? 0 : c == '{' ? 1 : c == '}' ? -1 : 0;
            inString ^= c == '"' && !isEscaped;
            isEscaped = c == '\\' && !isEscaped;
            if (depth <= 0 && !inString && (c == '}' || c == ',')) {
                break;
            }
        }
        return element.isEmpty() ? null : element.toString();
    }

    public int lineOfElement() {
        return lineOfElement;
    }

    private int endOfLine(int start) {
        int at = start;
        while (at < to && buffer[at] != '\n' && buffer[at] != '\r') {
            at++;
        }
        return at;
    }

    /** Whether more has come already, so that nobody is waiting for an answer before they type on. */
    public boolean isReady() throws IOException {
        return to - from > (afterReturn ? 1 : 0) || reader.ready();
    }

    /** Takes the next line if it has come whole and is an ordinary row, and returns its event; else takes nothing. */
    public @Nullable EventRow nextRow(RowReader rows, ReadContext context) throws IOException {
        if (to - from < NEARLY_EMPTY && reader.ready()) {
            refill(to - from);
        }
        int start = afterReturn && buffer[from] == '\n' ? from + 1 : from;
        boolean isJson = buffer[start] == '{';
        int end = isJson
                ? endOfLine(start)
                : splitter.split(start, rows.separator().character());
        EventRow row = end < 0 || end == to || end - start >= MAX_LENGTH
                ? null
                : isJson
                        ? rows.readIfJson(new String(buffer, start, end - start), context)
                        : rows.readIfOrdinary(splitter, buffer[start], context);
        if (row != null) {
            startOfRow = start;
            afterReturn = buffer[end] == '\r';
            from = end + 1;
        }
        return row;
    }

    /** The line that {@link #nextRow} has just taken. */
    public String lastRow() {
        return new String(buffer, startOfRow, from - 1 - startOfRow);
    }

    /** Whether {@link #next} is sure to return a line at once. */
    public boolean hasLine() {
        return endOfLine(from + (afterReturn ? 1 : 0)) < to;
    }

    private boolean refill(int kept) throws IOException {
        System.arraycopy(buffer, from, buffer, 0, kept);
        int read = reader.read(buffer, kept, buffer.length - 1 - kept);
        from = 0;
        to = kept + Math.max(0, read);
        buffer[to] = '\0';
        return read >= 0;
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
