package tidemark.host.classroom;

import java.util.OptionalInt;

/** Where a class can be reached. Whoever owns the sockets provides it. */
public interface Venue {
    /**
     * How the room gets in.
     *
     * @param linePort 0 if the console has no socket of its own
     * @param isLoopback whether only this machine can
     */
    record Doors(String host, int linePort, int pagePort, boolean isLoopback) {
        String page() {
            return "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + pagePort + "/";
        }
    }

    /** Serves the students' page, on the port asked for, or with none on the usual one or else any. */
    Doors openClass(OptionalInt pagePort);
}
