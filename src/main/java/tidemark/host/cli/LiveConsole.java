package tidemark.host.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import tidemark.console.Console;
import tidemark.console.Inbox;
import tidemark.data.TextLines;
import tidemark.flink.Relay;
import tidemark.host.classroom.Classroom;
import tidemark.host.net.LineServer;
import tidemark.host.net.Network;
import tidemark.host.repl.Repl;
import tidemark.host.store.StateFolder;
import tidemark.host.store.UserFiles;
import tidemark.host.web.StudentServer;
import tidemark.screen.Options;
import tidemark.script.Source;
import tidemark.text.CannotStart;
import tidemark.text.Message;
import tidemark.text.Messages;
import tidemark.text.Style;
import tidemark.text.Text;

/** {@code tidemark}: the console, with its socket and the real clock. */
final class LiveConsole {
    private final Arguments arguments;
    private final Options options;
    private final StreamDisplay streams;
    private final Messages messages;
    private @Nullable InetSocketAddress bound;

    private LiveConsole(Arguments arguments, StreamDisplay streams) {
        this.arguments = arguments;
        this.options = arguments.options(Environment.realClock(), arguments.job(streams));
        this.streams = streams;
        this.messages = arguments.messages();
    }

    static int run(Arguments arguments, StreamDisplay streams) throws IOException, InterruptedException {
        var live = new LiveConsole(arguments, streams);
        if (arguments.parameter().isPresent()) {
            // A lesson that is not there means that the console cannot start.
            UserFiles.open(arguments.parameter().get(), live.options.encoding()).close();
        }
        return Environment.hasTerminal() ? live.atTerminal() : live.onStreams();
    }

    private int atTerminal() throws IOException, InterruptedException {
        Path history = StateFolder.prepare(Environment.stateFolder()).resolve("history");
        try (var repl = new Repl(messages, history, Environment.wantsColour(), Environment.charsetOf("stdout"));
                var network = new Network()) {
            var console = new Console(options, repl.display());
            var inbox = new Inbox(console);
            // The status line makes room for itself by scrolling, so it comes before the greeting.
            console.flush();
            String firstStep = open(network, inbox);
            if (!begin(console, serve(network, console, inbox))) {
                repl.display().out(Text.of(firstStep));
                repl.display().out(Text.of(messages.say("cli.greeting"), Style.DIM));
            }
            console.flush();
            repl.start(inbox);
            inbox.drain();
        }
        return Main.FINE;
    }

    /** Without a terminal the console reads its standard input, and serves on when that ends. */
    private int onStreams() throws InterruptedException {
        try (var network = new Network()) {
            var console = new Console(options, streams);
            var inbox = new Inbox(console);
            open(network, inbox);
            begin(console, serve(network, console, inbox));
            var reading = new Thread(() -> readInput(inbox), "stdin");
            reading.setDaemon(true);
            reading.start();
            inbox.drain();
            return console.hasRefused() ? Main.REFUSED : Main.FINE;
        }
    }

    /** Opens the last journal or a lesson if that was asked for, and says whether it was. */
    private boolean begin(Console console, Projector projector) {
        console.keepJournal(Environment.stateFolder(), arguments.has("--resume"));
        projector.resume().ifPresent(address -> console.note(Message.of("cli.pageAgain", address)));
        boolean isWanted = arguments.command().equals("lesson");
        if (isWanted) {
            String name = arguments.parameter().map(text -> '"' + text + '"').orElse("");
            console.lines(Source.typed("tidemark"), List.of("lesson " + name));
        }
        return isWanted || arguments.has("--resume");
    }

    private void readInput(Inbox inbox) {
        var source = Source.piped("stdin");
        var turn = new Semaphore(1);
        try (var input = new TextLines(System.in, options.encoding())) {
            var batch = new ArrayList<String>();
            for (String line = input.next(); line != null; line = input.next()) {
                if (!input.hadLineBreak()) {
                    String last = line;
                    inbox.submit(console -> console.unbrokenLine(source, last));
                    break;
                }
                batch.add(line);
                if (batch.size() == 500 || !input.hasLine()) {
                    List<String> lines = List.copyOf(batch);
                    batch.clear();
                    turn.acquireUninterruptibly();
                    inbox.submit(console -> {
                        turn.release();
                        console.lines(source, lines);
                    });
                }
            }
        } catch (IOException unreadable) {
            // Under nohup the standard input cannot be read, which is as good as its end.
        }
    }

    /** Opens the socket, and returns what to tell a newcomer to do with it. */
    private String open(Network network, Inbox inbox) {
        boolean connects = arguments.has("--connect");
        var server = new LineServer(
                network, new Clients(inbox, messages, connects), options.encoding(), TextLines.MAX_LENGTH);
        if (connects) {
            InetSocketAddress address = arguments.address("--connect", "");
            streams.err(Text.of(messages.say("cli.connecting", Network.name(address))));
            server.connect(address);
            return messages.say("cli.firstStep", "nc -l " + address.getPort());
        }
        var wanted = new InetSocketAddress(host(), arguments.number("--port", "9000", 0, 65_535));
        try {
            InetSocketAddress address = server.listen(wanted);
            bound = address;
            // Scripts wait for these very words, in any language.
            streams.err(Text.of("listening on " + Network.name(address)));
            boolean isLocal = address.getAddress().isAnyLocalAddress()
                    || address.getHostString().equals("127.0.0.1");
            return messages.say(
                    "cli.firstStep",
                    "nc " + (isLocal ? "localhost" : address.getHostString()) + " " + address.getPort());
        } catch (IOException failure) {
            throw cannotListen(wanted, failure, "cli.portInUse");
        }
    }

    private InetAddress host() {
        return arguments.value("--bind", "127.0.0.1", Arguments::host);
    }

    /** Opens the other ports that were asked for. */
    private Projector serve(Network network, Console console, Inbox inbox) {
        if (arguments.has("--relay")) {
            InetSocketAddress wanted = arguments.ownAddress("--relay");
            try {
                var relay = new Relay(console.current(), inbox, console::note, inbox::mention);
                console.current().listen(relay);
                console.whenIdle(relay::send);
                var server = new LineServer(network, relay, UTF_8, TextLines.MAX_LENGTH);
                streams.err(Text.of("relay on " + Network.name(server.listen(wanted))));
            } catch (IOException failure) {
                throw cannotListen(wanted, failure, "cli.relayInUse");
            }
        }
        Classroom classroom = console.course().classroom();
        InetSocketAddress lines = bound != null ? bound : new InetSocketAddress(host(), 0);
        classroom.meetAt(new ClassPorts(network, lines, () -> new StudentServer(classroom.page(), inbox)));
        var projector = new Projector(network, console, messages);
        console.onWeb(projector::start);
        if (arguments.has("--web")) {
            // Scripts wait for these very words too.
            streams.err(Text.of("web page on " + arguments.value("--web", "", projector::start)));
        }
        return projector;
    }

    private static CannotStart cannotListen(InetSocketAddress address, IOException failure, String inUse) {
        String reason = String.valueOf(failure.getMessage());
        Message other = Message.of("cli.cannotListen", Network.name(address), reason);
        return new CannotStart(reason.matches(".*(in use|使用).*") ? Message.of(inUse, address.getPort()) : other);
    }
}
