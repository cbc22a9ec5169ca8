package tidemark.host.repl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOError;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.logging.LogManager;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.Status;
import org.jspecify.annotations.Nullable;
import tidemark.console.Console;
import tidemark.host.Inbox;
import tidemark.screen.Display;
import tidemark.script.Source;
import tidemark.text.Messages;

/** Reads lines at the prompt and hands them to the console. It never waits for one to run, so it always responds. */
public final class Repl implements AutoCloseable {
    private final Terminal terminal;
    private final Prompt prompt;
    private final TerminalDisplay display;
    private final Thread reading = new Thread(this::read, "prompt");
    private final Source source;
    private @Nullable Inbox inbox;
    private volatile boolean closed;

    public Repl(Messages messages, Path history, boolean colour, Charset charset) throws IOException {
        // JLine logs a stack trace when the history cannot be written.
        LogManager.getLogManager().reset();
        terminal = openTerminal(charset);
        prompt = new Prompt(terminal, history);
        display = new TerminalDisplay(terminal, prompt, colour);
        source = Source.typed(messages.say("console.prompt"));
    }

    /** The terminal is not probed, which would swallow what is typed ahead. */
    private static Terminal openTerminal(Charset charset) throws IOException {
        return TerminalBuilder.builder()
                .system(true)
                .dumb(true)
                .graphemeCluster(false)
                .encoding(charset)
                .stdinEncoding(charset)
                .stdoutEncoding(charset)
                .stderrEncoding(charset)
                .build();
    }

    /** The terminal's width, for output that has no prompt. */
    public static int terminalWidth() {
        try (Terminal terminal = openTerminal(UTF_8)) {
            return terminal.getWidth() > 0 ? Math.max(40, terminal.getWidth()) : Display.DEFAULT_WIDTH;
        } catch (IOException unknown) {
            return Display.DEFAULT_WIDTH;
        }
    }

    public Display display() {
        return display;
    }

    public void start(Inbox target) {
        inbox = target;
        terminal.handle(Terminal.Signal.INT, signal -> target.cancel());
        prompt.bindLessonKeys(
                line -> target.submit(console -> console.lines(source, List.of(line))),
                () -> target.submit(Console::pause));
        reading.setDaemon(true);
        reading.start();
    }

    private void read() {
        Inbox target = requireNonNull(inbox);
        try {
            while (!closed) {
                readLine(target);
            }
        } catch (EndOfFileException | IOError left) {
            target.close();
        }
    }

    private void readLine(Inbox target) {
        try {
            // What is pasted arrives as one text of many lines.
            String typed = prompt.readLine(prompt.text());
            List<String> lines = typed.isEmpty() ? List.of("") : typed.lines().toList();
            target.submit(console -> console.lines(source, lines));
        } catch (UserInterruptException cancelled) {
            target.cancel();
            target.submit(Console::interrupt);
        }
    }

    @Override
    public void close() throws IOException {
        closed = true;
        prompt.option(LineReader.Option.ERASE_LINE_ON_FINISH, true);
        reading.interrupt();
        try {
            reading.join(500);
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
        Status.getExistingStatus(terminal).ifPresent(bar -> bar.update(List.of()));
        terminal.flush();
        terminal.close();
    }
}
