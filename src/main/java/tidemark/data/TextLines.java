package tidemark.data;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;
import tidemark.text.LineFramer;

/** The lines of a stream, which is read as far as the {@link LineFramer} needs for the next one. */
public final class TextLines implements Closeable {
    /** The longest line, in characters. */
    public static final int MAX_LENGTH = 65_536;

    private final InputStream stream;
    private final LineFramer framer;
    private final ByteBuffer bytes = ByteBuffer.allocate(1 << 13);
    private boolean hasEnded;
    private int line;
    private boolean hadLineBreak = true;

    public TextLines(InputStream stream, Charset charset) {
        this.stream = stream;
        this.framer = new LineFramer(charset, MAX_LENGTH);
    }

    /** The next line, or of JSON that is not in lines the next object. Null at the end. */
    public @Nullable String next() throws IOException {
        while (!hasLine() && !hasEnded) {
            readMore();
        }
        LineFramer.Line next = framer.take();
        if (next == null) {
            return null;
        }
        line = next.number();
        hadLineBreak = next.hasLineBreak();
        return next.text();
    }

    /** The line that {@link #next} will return, if it has come whole, with its line break. */
    public @Nullable String peek() throws IOException {
        LineFramer.Line next = upcoming();
        if (next == null && !hasEnded && stream.available() > 0) {
            readMore();
            next = upcoming();
        }
        return next != null && next.hasLineBreak() ? next.text() : null;
    }

    private void readMore() throws IOException {
        int count = stream.read(bytes.array(), bytes.position(), bytes.remaining());
        hasEnded = count < 0;
        if (hasEnded) {
            framer.end(bytes.flip());
        } else {
            framer.add(bytes.position(bytes.position() + count).flip());
            bytes.compact();
        }
    }

    /** Objects have their own line numbers, so the empty lines between them are of no use here. */
    private LineFramer.@Nullable Line upcoming() {
        LineFramer.Line next = framer.peek();
        while (next != null && next.text().isEmpty() && framer.isJson()) {
            framer.take();
            next = framer.peek();
        }
        return next;
    }

    /** Whether {@link #next} is sure to return a line at once. */
    public boolean hasLine() {
        return upcoming() != null;
    }

    /** Whether more has come already, so that nobody is waiting for an answer before they type on. */
    public boolean isReady() throws IOException {
        return hasLine() || framer.isInLine() || (!hasEnded && stream.available() > 0);
    }

    /** The number of the line on which the last that was taken began. */
    public int line() {
        return line;
    }

    /** Whether the last line that was taken had one. Only the very last can lack it. */
    public boolean hadLineBreak() {
        return hadLineBreak;
    }

    /** Lines are to stay lines, however the first one starts. */
    public void keepLines() {
        framer.keepLines();
    }

    public boolean isJson() {
        return framer.isJson();
    }

    @Override
    public void close() throws IOException {
        stream.close();
    }
}
