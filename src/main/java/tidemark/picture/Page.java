package tidemark.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tidemark.run.Run;
import tidemark.text.Messages;
import tidemark.text.Resources;

/** The page's one document, either served by the console or written out with a run inside it. */
public final class Page {
    /** A handout holds an explanation for every step, so it stops here. */
    public static final int HANDOUT_STEPS = 1_000;

    private static final Pattern SLOT = Pattern.compile("\\{\\{([\\w.]+)}}");

    private final String style = Resources.text("page/page.css");
    private final String script = Resources.text("page/page.js");
    private final String policy =
            "default-src 'none'; connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; style-src '"
                    + hash(style) + "'; script-src '" + hash(script) + "'";
    private final Messages messages;

    public Page(Messages messages) {
        this.messages = messages;
    }

    /** Only the page's own style and script may run, and it may talk to nothing but where it came from. */
    public String policy() {
        return policy;
    }

    public String live() {
        return document("null");
    }

    public String handout(Run run, IntConsumer progress) {
        return document(new PageData(messages, run.first(HANDOUT_STEPS), run.settings()).everything(run, progress));
    }

    private String document(String data) {
        // Inside a script element, no "<" in a key can then close it.
        Map<String, String> slots = Map.of(
                "lang",
                messages.isChinese() ? "zh-CN" : "en",
                "policy",
                policy(),
                "style",
                style,
                "script",
                script,
                "data",
                data.replace("<", "\\u003c"));
        return SLOT.matcher(Resources.text("page/page.html"))
                .replaceAll(slot -> Matcher.quoteReplacement(
                        slots.containsKey(slot.group(1)) ? slots.get(slot.group(1)) : messages.say(slot.group(1))));
    }

    private static String hash(String text) {
        try {
            return "sha256-"
                    + Base64.getEncoder()
                            .encodeToString(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
