package tidemark.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The texts that are bundled in the jar. */
public final class Resources {
    private Resources() {}

    public static String text(String name) {
        try (InputStream bytes = requireNonNull(Resources.class.getResourceAsStream("/tidemark/" + name), name)) {
            return new String(bytes.readAllBytes(), UTF_8);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
