package tidemark.host.net;

import java.util.List;
import java.util.Optional;
import tidemark.text.Message;

/** Hears about connections. Every method is called on a network thread, and should return soon. */
public interface Listener {
    /** A connection has opened. Returns what takes its lines. */
    Receiver onOpen(Peer peer);

    /** A connection was closed before any of its lines was passed on. */
    void onTurnedAway(String peer, Reason reason);

    enum Reason {
        TOO_MANY_CLIENTS,
        HTTP;

        public Message about(String peer, int limit) {
            return Message.of("cli.turnedAway." + name(), peer, limit);
        }
    }

    /** Takes one connection's lines, in their order. */
    interface Receiver {
        /** No more is read from this connection until {@code done} has been run. */
        void onLines(List<String> lines, Runnable done);

        /**
         * The input is over. The connection stays open for replies until {@code done} has been run.
         *
         * @param unbroken what came after the last line break
         */
        void onEnd(Optional<String> unbroken, Runnable done);
    }
}
