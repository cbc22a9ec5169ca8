package tidemark.host.store;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/**
 * A class that was still open when its console ended. {@code --resume} takes it before anything that was done since.
 *
 * @param notebook its console's
 * @param code what its students type
 */
record WaitingClass(Path notebook, String code) {
    /** Many a class is ended by {@code quit} alone, and next week's {@code --resume} is not meant for it. */
    private static final Duration LONGEST_WAIT = Duration.ofDays(1);

    /** The latest, of any console but the one that asks: to open its own notebook again would drop its lock. */
    static Optional<WaitingClass> latest(Path state, String asker, long now) throws IOException {
        for (Path path : Notebook.newestFirst(state)) {
            if (mayBeIn(path, now) && !path.equals(Notebook.pathOf(state, asker)) && !Notebook.isInUse(path)) {
                var notebook = new Notebook();
                notebook.keepIn(path);
                String code = notebook.last("class").text("code");
                if (!code.isEmpty()) {
                    return Optional.of(new WaitingClass(path, code));
                }
            }
        }
        return Optional.empty();
    }

    /** Whether a notebook is new enough to hold one. This does not open it. */
    static boolean mayBeIn(Path notebook, long now) {
        return now - notebook.toFile().lastModified() < LONGEST_WAIT.toMillis();
    }
}
