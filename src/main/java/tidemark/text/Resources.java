package tidemark.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The bundled texts: messages, samples, templates and pages. Nothing else knows where they are kept. */
public final class Resources {
    private static final Pattern SLOT = Pattern.compile("\\{\\{([\\w.]+)}}");

    private Resources() {}

    public static String text(String name) {
        try (InputStream bytes = open(name)) {
            return new String(bytes.readAllBytes(), UTF_8);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    public static InputStream open(String name) {
        return requireNonNull(Resources.class.getResourceAsStream("/tidemark/" + name), name);
    }

    /** Fills each <code>{{name}}</code> in a template. */
    public static String fill(String template, UnaryOperator<String> value) {
        return SLOT.matcher(template).replaceAll(slot -> Matcher.quoteReplacement(value.apply(slot.group(1))));
    }
}
