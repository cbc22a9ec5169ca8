package tidemark.host.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tidemark.page.LivePage;
import tidemark.text.Json;
import tidemark.text.Messages;
import tidemark.text.Resources;

/** A page that is one document, with its style and its script inside it. */
public final class Html {

    private final String template;
    private final String style;
    private final String script;
    private final String policy;

    /** The page for a student's phone. */
    public static Html ofStudent() {
        return new Html("student", "common", "question");
    }

    /** The page of one run, for the projector or as a handout. */
    public static Html ofRun() {
        return new Html("page", "common", "question", "stage");
    }

    /** From the bundled files of this name, whose HTML is only a body, after the styles and scripts of the shared parts. */
    Html(String name, String... parts) {
        List<String> names = Stream.concat(Stream.of(parts), Stream.of(name)).toList();
        template = Resources.text("page/document.html").replace("{{body}}", Resources.text("page/" + name + ".html"));
        style = joined(names, ".css");
        script = joined(names, ".js");
        policy =
                "default-src 'none'; connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; style-src '"
                        + hash(style) + "'; script-src '" + hash(script) + "'";
    }

    private static String joined(List<String> names, String suffix) {
        return names.stream()
                .map(name -> Resources.text("page/" + name + suffix))
                .collect(Collectors.joining());
    }

    /** Only the page's own style and script may run, and it may talk to nothing but where it came from. */
    public String policy() {
        return policy;
    }

    /** Any other slot than these is a message's key. */
    public String document(Messages messages, @Nullable Json json) {
        // Inside a script element, no "<" in a key can then close it.
        String data = String.valueOf(json).replace("<", "\\u003c");
        var slots = Map.of(
                "lang",
                LivePage.languageOf(messages),
                "policy",
                policy,
                "style",
                style,
                "script",
                script,
                "data",
                data);
        return Resources.fill(template, name -> slots.containsKey(name) ? slots.get(name) : messages.say(name));
    }

    private static String hash(String text) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
            return "sha256-" + Base64.getEncoder().encodeToString(digest);
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
