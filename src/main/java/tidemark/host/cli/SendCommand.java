package tidemark.host.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static tidemark.engine.Setting.ZONE;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.net.ConnectException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.charset.Charset;
import java.time.ZoneId;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tidemark.data.ReadContext;
import tidemark.data.TextLines;
import tidemark.engine.Settings;
import tidemark.host.net.Network;
import tidemark.host.store.UserFiles;
import tidemark.screen.Display;
import tidemark.script.Command;
import tidemark.script.ScriptFile;
import tidemark.text.CannotStart;
import tidemark.text.Durations;
import tidemark.text.Message;
import tidemark.text.Refusal;
import tidemark.text.Text;

/** {@code tidemark send}: a stand-in for {@code nc} that also shows the console's replies. */
final class SendCommand {
    private SendCommand() {}

    static int run(Arguments arguments, StreamDisplay streams) throws InterruptedException {
        InetSocketAddress address = arguments.address("--to", "127.0.0.1:9000");
        long pace = arguments.value("--pace", "0", Durations::parse);
        boolean isTyped = arguments.parameter().isEmpty() && Environment.hasTerminal();
        Charset charset = isTyped && !arguments.has("--encoding") ? Environment.charset() : arguments.encoding();
        ScriptFile file = ReplayCommand.open(arguments.parameter().orElse("-"), charset);
        var refused = new AtomicBoolean();
        Consumer<Message> complaints =
                message -> streams.complain(Text.of(arguments.messages().say(message)));
        Consumer<ScriptFile.Row> unsent = row -> {
            refused.compareAndSet(false, !row.isTitle());
            complaints.accept(row.notice(file.name()));
        };
        try (file;
                var socket = new Socket()) {
            socket.connect(address, 5_000);
            var sending = new FutureTask<Void>(() -> send(file, socket, pace, unsent));
            var thread = new Thread(sending, "send");
            thread.setDaemon(true);
            thread.start();
            showReplies(socket, streams, refused);
            // Unless everything has been sent, the replies ended because the console went away.
            sending.get(1, TimeUnit.SECONDS);
        } catch (ConnectException | SocketTimeoutException nobody) {
            throw new CannotStart(Message.of("cli.nobodyListens", Network.name(address)));
        } catch (IOException | ExecutionException | TimeoutException gone) {
            if (gone.getCause() instanceof Refusal unreadable) {
                complaints.accept(unreadable.reason());
                return Main.REFUSED;
            }
            streams.err(Text.of(arguments.messages().say("cli.consoleLeft", Network.name(address))));
            return Main.REFUSED;
        }
        return refused.get() ? Main.REFUSED : Main.FINE;
    }

    /** However the sending ends, the console is told so, or both would wait for each other. */
    private static Void send(ScriptFile file, Socket socket, long pace, Consumer<ScriptFile.Row> unsent)
            throws IOException, InterruptedException {
        var out = new BufferedWriter(new OutputStreamWriter(socket.getOutputStream(), UTF_8));
        try {
            writeRows(file, out, pace, unsent);
        } finally {
            out.flush();
            socket.shutdownOutput();
        }
        return null;
    }

    private static void writeRows(ScriptFile file, Writer out, long pace, Consumer<ScriptFile.Row> unsent)
            throws IOException, InterruptedException {
        var context = ReadContext.of(Settings.DEFAULTS.with(ZONE, ZoneId.systemDefault()), 0);
        boolean hasPaused = false;
        ScriptFile.Row first = next(file, context);
        out.write(file.reader().isData() ? "\ufeffecho on data\n" : "\ufeffecho on\n");
        int line = 0;
        for (ScriptFile.Row row = first; row != null; row = next(file, context)) {
            if (pace > 0 && isWorthAPause(row.text())) {
                out.flush();
                TimeUnit.MILLISECONDS.sleep(hasPaused ? pace : 0);
                hasPaused = true;
            }
            if (row.place() == ScriptFile.Place.BODY) {
                // Blank lines stand for those that are left out or joined, which keeps the line numbers.
                out.write("\n".repeat(Math.max(0, row.number() - line - 1)));
                out.write(row.text().replace('\n', ' ') + (row.hasLineBreak() ? "\n" : ""));
                line = Math.max(line + 1, row.number());
            } else {
                unsent.accept(row);
            }
            if (!file.isReady()) {
                out.flush();
            }
        }
    }

    /** Inputs are paced. What is set or said goes along with the one before it. */
    private static boolean isWorthAPause(String line) {
        Command command = Command.starting(line);
        return command == null ? !line.isBlank() && !line.startsWith("#") : command.group() == Command.Group.INPUT;
    }

    /** Looking ahead for a header would hold back what a person has typed. */
    private static ScriptFile.@Nullable Row next(ScriptFile file, ReadContext context) {
        try {
            return file.name().equals("stdin") ? file.nextLine() : file.next(context);
        } catch (IOException unreadable) {
            throw UserFiles.unreadable(file.name(), unreadable);
        }
    }

    private static void showReplies(Socket socket, Display display, AtomicBoolean refused) throws IOException {
        var replies = new TextLines(socket.getInputStream(), UTF_8);
        for (String line = replies.next(); line != null; line = replies.next()) {
            if (line.startsWith(Clients.REFUSAL)) {
                refused.set(true);
                display.err(Text.of(line.substring(Clients.REFUSAL.length())));
            } else if (line.startsWith(Clients.NOTE)) {
                display.err(Text.of(line.substring(Clients.NOTE.length())));
            } else {
                display.out(Text.of(line));
            }
            if (!replies.isReady()) {
                display.flush();
            }
        }
        display.flush();
    }
}
