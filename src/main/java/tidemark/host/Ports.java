package tidemark.host;

import tidemark.host.classroom.Venue;

/** The pages that a live console can serve: the students', and the projector's. Whoever owns the sockets provides it. */
public interface Ports extends Venue {
    /** Serves the projector's page, on the port as it was typed, or with none on any. Returns the page's address. */
    String openProjector(String port);
}
