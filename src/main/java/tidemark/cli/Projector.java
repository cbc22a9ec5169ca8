package tidemark.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.InetSocketAddress;
import org.jspecify.annotations.Nullable;
import tidemark.console.Console;
import tidemark.net.Network;
import tidemark.picture.Snapshot;
import tidemark.run.RunListener;
import tidemark.text.Messages;
import tidemark.text.Refusal;
import tidemark.text.Spelling;
import tidemark.web.WebServer;

/** Starts the page's server when it is first asked for. It listens on loopback, whatever the console is bound to. */
final class Projector implements RunListener {
    /** The same port as last time lets a page that is still open find a console that was started again. */
    private static final int USUAL_PORT = 9001;

    private final Network network;
    private final Console console;
    private final Messages messages;
    private @Nullable WebServer server;
    private @Nullable InetSocketAddress address;
    private @Nullable Snapshot shown;

    Projector(Network network, Console console, Messages messages) {
        this.network = network;
        this.console = console;
        this.messages = messages;
    }

    /** Returns the page's address. With no port given, it takes the usual one or else any. */
    String start(String port) {
        if (address == null) {
            int wanted = port.isEmpty() ? USUAL_PORT : Spelling.number(port, 0, 65_535);
            try {
                address = listen(wanted);
            } catch (IOException taken) {
                if (!port.isEmpty()) {
                    throw new Refusal("webPort", wanted, String.valueOf(taken.getMessage()));
                }
                return start("0");
            }
        }
        return "http://" + Network.name(address) + "/";
    }

    private InetSocketAddress listen(int port) throws IOException {
        if (server == null) {
            server = new WebServer(messages);
            console.current().listen(this);
            console.whenIdle(this::show);
            show();
        }
        return network.listen(new InetSocketAddress(Arguments.host("127.0.0.1"), port), server::setUp);
    }

    @Override
    public void onChanged() {
        shown = null;
    }

    private void show() {
        if (shown == null || !shown.lesson().equals(console.lessonPage())) {
            shown = new Snapshot(console.current().run(), console.lessonPage());
            requireNonNull(server).show(shown);
        }
    }
}
