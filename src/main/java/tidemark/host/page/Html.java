package tidemark.host.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tidemark.page.LivePage;
import tidemark.text.Json;
import tidemark.text.Language;
import tidemark.text.Messages;
import tidemark.text.Resources;

/** A page that is one document, with its style and its script inside it. */
public final class Html {
    private static final List<String> VIEWER = List.of("common", "question", "stage", "viewer");

    private final String template;
    private final String style;
    private final String script;
    private final String policy;

    /** The page for a student's phone. */
    public static Html ofStudent() {
        return new Html("connect-src 'self'", "student", List.of("common", "question"), List.of());
    }

    /** The page of one run, for the projector or as a handout. */
    public static Html ofRun() {
        return new Html("connect-src 'self'", "projector", VIEWER, List.of());
    }

    /** The console in a browser. */
    public static Html ofConsole() {
        return new Html(
                "worker-src blob:",
                "console",
                VIEWER,
                List.of("words", "storage", "worker", "log", "prompt", "turning", "links", "worksheet"));
    }

    /**
     * From the bundled body, style and script of this name. A slot in the body may name a piece that pages share.
     *
     * @param parts each a style and a script, which come first
     * @param scripts further ones, without a style
     */
    private Html(String reach, String name, List<String> parts, List<String> scripts) {
        String body = Resources.fill(
                Resources.text("page/" + name + ".html"),
                slot -> slot.endsWith(".html") ? Resources.text("page/" + slot) : slot(slot));
        template = Resources.text("page/document.html").replace(slot("body"), body);
        style = joined(parts, ".css") + joined(List.of(name), ".css");
        script = joined(parts, ".js") + joined(scripts, ".js") + joined(List.of(name), ".js");
        policy = "default-src 'none'; " + reach + "; img-src data:; base-uri 'none'; form-action 'none'; style-src '"
                + hash(style) + "'; script-src '" + hash(script) + "'";
    }

    private static String slot(String name) {
        return "{{" + name + "}}";
    }

    private static String joined(List<String> parts, String suffix) {
        return parts.stream()
                .map(name -> Resources.text("page/" + name + suffix))
                .collect(Collectors.joining());
    }

    /** Only the page's own style and script may run, and it may talk to nothing but where it came from. */
    public String policy() {
        return policy;
    }

    public String script() {
        return script;
    }

    public String document(Messages messages, @Nullable Json json) {
        return document(messages, json, messages::say);
    }

    /** The slots for its words stay, and the page fills them from {@code words} in its data. */
    public String inBothLanguages(Messages usual, Json json) {
        var words = new Json();
        for (Language language : Language.values()) {
            var messages = new Messages(language);
            var own = new Json();
            document(messages, null, key -> {
                own.and(key, messages.say(key));
                return "";
            });
            words.and(LivePage.languageOf(messages), own);
        }
        return document(usual, json.and("words", words), Html::slot);
    }

    /** Any other slot than these is a message's key. */
    private String document(Messages messages, @Nullable Json json, UnaryOperator<String> words) {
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
        return Resources.fill(template, name -> slots.containsKey(name) ? slots.get(name) : words.apply(name));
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
