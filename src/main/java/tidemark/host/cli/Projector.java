package tidemark.host.cli;

import java.net.InetSocketAddress;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import tidemark.console.Console;
import tidemark.host.JavaHost;
import tidemark.host.net.Network;
import tidemark.host.web.WebServer;
import tidemark.page.Snapshot;
import tidemark.run.Run;
import tidemark.run.RunListener;
import tidemark.text.Messages;
import tidemark.text.Refusal;
import tidemark.text.Spelling;

/** Starts the page's server when it is first asked for. It listens on loopback, whatever the console is bound to. */
final class Projector implements RunListener {
    /** The same port as last time lets a page that is still open find a console that was started again. */
    private static final int USUAL_PORT = 9001;

    private static final long CLOCK_REFRESH = 500;

    private final Network network;
    private final JavaHost host;
    private final Console console;
    private final Messages messages;
    private @Nullable InetSocketAddress address;
    private @Nullable Snapshot shown;

    Projector(Network network, JavaHost host, Messages messages) {
        this.network = network;
        this.host = host;
        this.console = host.console();
        this.messages = messages;
    }

    /** Returns the page's address. With no port given, it takes the usual one or else any. */
    String start(String port) {
        if (address == null) {
            OptionalInt wanted =
                    port.isEmpty() ? OptionalInt.empty() : OptionalInt.of(Spelling.number(port, 0, 65_535));
            var server = new WebServer(messages);
            shown = null;
            show(server);
            address = network.listenForPage(Arguments.host("127.0.0.1"), wanted, USUAL_PORT, server::setUp);
            host.onProjector(address.getPort());
            console.current().listen(this);
            host.whenIdle(() -> show(server));
        }
        return "http://" + Network.name(address) + "/";
    }

    /** Serves the page again if the console that was resumed did, and where it did if that port is free. */
    Optional<String> resume() {
        int port = host.lastProjectorPort();
        if (port == 0 || address != null) {
            return Optional.empty();
        }
        return Refusal.unlessRefused(() -> start(Integer.toString(port))).or(() -> Optional.of(start("")));
    }

    @Override
    public void onChanged() {
        shown = null;
    }

    private void show(WebServer server) {
        Snapshot now = console.snapshot(host.board());
        Run run = now.run();
        // Where the clock is the time, the picture moves with it.
        long patience = run.settings().usesEventTimes() ? Long.MAX_VALUE : CLOCK_REFRESH;
        if (shown == null || run.now() - shown.run().now() >= patience || !now.hasSameWordsAs(shown)) {
            shown = now;
            server.show(now);
        }
    }
}
