package tidemark.data;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;
import tidemark.engine.Input;

/** The lines of a text, with any line ending. Unlike {@code BufferedReader}, it holds only so much of an endless one. */
public final class TextLines implements Closeable {
    /** The longest line, in characters; on a socket, in bytes. */
    public static final int MAX_LENGTH = 65_536;

    private final Reader reader;
    private final char[] buffer = new char[2 * MAX_LENGTH];
    private int from;
    private int to;
    private boolean afterReturn;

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
                var line = new String(buffer, from, length);
                afterReturn = buffer[at] == '\r';
                from = at + 1;
                return line;
            }
            if (!refill(length)) {
                from = to;
                return length == 0 ? null : new String(buffer, 0, length);
            }
            at = length;
        }
    }

    /** Takes the next line only if it is a plain row, and well before the end of what has come. */
    public Input.@Nullable Event nextIfPlain(PlainRows rows) {
        int start = afterReturn && from < to && buffer[from] == '\n' ? from + 1 : from;
        Input.Event event = to - start > PlainRows.LONGEST ? rows.read(buffer, start) : null;
        if (event != null) {
            afterReturn = buffer[rows.end()] == '\r';
            from = rows.end() + 1;
        }
        return event;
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

    /** Whether {@link #next} is sure to return a line at once. */
    public boolean hasLine() {
        return endOfLine(from + (afterReturn ? 1 : 0)) < to;
    }

    private boolean refill(int kept) throws IOException {
        System.arraycopy(buffer, from, buffer, 0, kept);
        int read = reader.read(buffer, kept, buffer.length - kept);
        from = 0;
        to = kept + Math.max(0, read);
        return read >= 0;
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
