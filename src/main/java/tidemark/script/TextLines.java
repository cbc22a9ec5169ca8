package tidemark.script;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** The lines of a text, with any line ending. Unlike {@code BufferedReader}, it holds only so much of an endless one. */
public final class TextLines implements Closeable {
    private final Reader reader;
    private final char[] buffer = new char[2 * LineReader.MAX_LENGTH];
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
            while (at < to && buffer[at] != '\n' && buffer[at] != '\r') {
                at++;
            }
            int length = Math.min(at - from, LineReader.MAX_LENGTH + 1);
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

    /** Whether more has come already, so that nobody is waiting for an answer before they type on. */
    public boolean isReady() throws IOException {
        return to - from > (afterReturn ? 1 : 0) || reader.ready();
    }

    /** Whether {@link #next} is sure to return a line at once. */
    public boolean hasLine() {
        for (int at = from + (afterReturn ? 1 : 0); at < to; at++) {
            if (buffer[at] == '\n' || buffer[at] == '\r') {
                return true;
            }
        }
        return false;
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
