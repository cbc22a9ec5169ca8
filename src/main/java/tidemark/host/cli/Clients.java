package tidemark.host.cli;

import java.util.List;
import java.util.Optional;
import tidemark.console.Console;
import tidemark.host.Inbox;
import tidemark.host.JavaHost;
import tidemark.host.net.LineServer;
import tidemark.host.net.Listener;
import tidemark.host.net.Peer;
import tidemark.screen.Display;
import tidemark.script.Source;
import tidemark.text.Message;
import tidemark.text.Messages;
import tidemark.text.Text;

/**
 * Joins the line server to the console's queue.
 *
 * @param announces whether it went out to an {@code nc -l}, and so says when it has found that and lost it
 */
record Clients(JavaHost host, Inbox inbox, Messages messages, boolean announces) implements Listener {
    /** In an echo, these set a refusal and any other diagnostic apart from the results. */
    static final String REFUSAL = "! ";

    static final String NOTE = "# ";

    @Override
    public Receiver onOpen(Peer peer) {
        var echo = new Echo(peer);
        var source = Source.client(peer.name(), peer.isLoopback());
        inbox.submit(console -> {
            host.onConnect(source, echo);
            if (announces) {
                // The teacher has named it, and no student can be it.
                host.classroom().lines().trust(source);
            }
            announce(console, Message.of("cli.connected", peer.name()));
        });
        return new Receiver() {
            @Override
            public void onLines(List<String> lines, Runnable done) {
                inbox.submit(console -> {
                    try {
                        console.lines(source, lines);
                    } finally {
                        echo.flush();
                        done.run();
                    }
                });
            }

            @Override
            public void onEnd(Optional<String> unbroken, Runnable done) {
                unbroken.ifPresent(line -> inbox.submit(console -> console.unbrokenLine(source, line)));
                inbox.submit(console -> {
                    host.onDisconnect(source);
                    announce(console, Message.of("cli.disconnected", peer.name()));
                    echo.flush();
                    echo.sayWhatWasMissed();
                    done.run();
                });
            }
        };
    }

    @Override
    public void onTurnedAway(String peer, Reason reason) {
        inbox.mention(reason.about(peer, LineServer.MAX_CLIENTS));
    }

    private void announce(Console console, Message news) {
        if (announces) {
            console.note(news);
        }
    }

    /** A client that reads too slowly misses replies, and is told so. It stalls nobody, and its lines all count. */
    private final class Echo implements Display {
        private final Peer peer;
        private final StringBuilder pending = new StringBuilder();
        private long lines;
        private long refusals;
        private long missed;
        private long missedRefusals;

        Echo(Peer peer) {
            this.peer = peer;
        }

        @Override
        public void out(Text line) {
            add(line.toString().startsWith(REFUSAL) || line.toString().startsWith(NOTE) ? " " : "", line);
        }

        private void add(String mark, Text line) {
            pending.append(mark).append(line).append(line.ending());
            if (++lines == 1_000 || pending.length() > 1 << 20) {
                flush();
            }
        }

        @Override
        public void err(Text line) {
            add(NOTE, line);
        }

        @Override
        public void refusal(Text line) {
            refusals++;
            add(REFUSAL, line);
        }

        @Override
        public void flush() {
            if (lines > 0 && peer.isReady()) {
                sayWhatWasMissed();
                peer.send(pending.toString());
            } else {
                missed += lines;
                missedRefusals += refusals;
            }
            pending.setLength(0);
            lines = 0;
            refusals = 0;
        }

        void sayWhatWasMissed() {
            if (missed > 0) {
                peer.send(NOTE + messages.say("cli.echoMissed", missed) + "\n");
            }
            if (missedRefusals > 0) {
                peer.send(REFUSAL + messages.say("cli.echoMissedRefusals", missedRefusals) + "\n");
            }
            missed = 0;
            missedRefusals = 0;
        }
    }
}
