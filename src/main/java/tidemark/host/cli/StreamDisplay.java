package tidemark.host.cli;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Locale;
import tidemark.screen.Display;
import tidemark.text.Text;

/** Results to one stream and diagnostics to another. */
final class StreamDisplay implements Display {
    /** The output cannot be written to any more. */
    static final class Closed extends UncheckedIOException {
        private static final long serialVersionUID = 1;

        Closed(IOException cause) {
            super(cause);
        }

        String reason() {
            return String.valueOf(requireNonNull(getCause()).getMessage());
        }

        /** The system's own message is all that Java tells. */
        boolean isBrokenPipe() {
            return reason().toLowerCase(Locale.ROOT).contains("pipe") || reason().contains("管道");
        }
    }

    private final OutputStream out;
    private final PrintStream err;
    private final Charset charset = Environment.charset();
    private boolean isTerminal;
    private boolean colour;
    private int width = DEFAULT_WIDTH;
    private boolean showsProgress;

    StreamDisplay(OutputStream out, OutputStream err) {
        this.out = new BufferedOutputStream(out, 1 << 16);
        this.err = new PrintStream(err, true, charset);
    }

    void fitTerminal(int columns, boolean inColour) {
        isTerminal = true;
        width = columns;
        colour = inColour;
    }

    @Override
    public void out(Text line) {
        progress("");
        try {
            out.write(line.render(colour).getBytes(charset));
            if (!line.ending().isEmpty()) {
                out.write('\n');
            }
        } catch (IOException failure) {
            throw new Closed(failure);
        }
    }

    @Override
    public void err(Text line) {
        flush();
        complain(line);
    }

    /** A diagnostic that does not depend on the results still being writable. */
    void complain(Text line) {
        progress("");
        err.print(line.render(colour) + "\n");
    }

    @Override
    public void flush() {
        try {
            out.flush();
        } catch (IOException failure) {
            throw new Closed(failure);
        }
    }

    @Override
    public void progress(String text) {
        if (isTerminal && (showsProgress || !text.isEmpty())) {
            flush();
            err.print("\r" + Text.of(text).padTo(width - 1) + "\r");
            showsProgress = !text.isEmpty();
        }
    }

    @Override
    public int width() {
        return width;
    }
}
