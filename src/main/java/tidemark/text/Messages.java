package tidemark.text;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The message bundles of one language. The key {@code why.dropped} is {@code dropped} in {@code why.properties}.
 *
 * <p>{@code {0}} is an argument, and {@code {0|event|events}} a word that depends on it. {@code {0,number}} is a count,
 * written 200,000. Any other number, such as a step, stays as it would be typed.
 */
public final class Messages {
    private static final Pattern SLOT = Pattern.compile("\\{\\d[^}]*}");

    /** One language's bundles, as far as they have been needed. */
    private record Catalogue(Language language, Map<String, Properties> bundles, Map<String, String[]> templates) {
        Catalogue(Language language) {
            this(language, new ConcurrentHashMap<>(), new ConcurrentHashMap<>());
        }
    }

    private volatile Catalogue catalogue;

    public Messages(Language language) {
        catalogue = new Catalogue(language);
    }

    /** Whoever holds these messages speaks the other language from now on. */
    public void switchTo(Language language) {
        catalogue = new Catalogue(language);
    }

    public String say(Message message) {
        return say(message.key(), message.arguments().toArray());
    }

    public String say(String key, Object... arguments) {
        String[] parts = template(key);
        if (parts.length == 1) {
            return parts[0];
        }
        var text = new StringBuilder(48).append(parts[0]);
        for (int at = 1; at < parts.length; at += 2) {
            String slot = parts[at];
            Object argument = arguments[slot.charAt(1) - '0'];
            char mark = slot.charAt(2);
            text.append(mark == '|' ? plural(slot, argument) : mark == ',' ? grouped(argument) : format(argument));
            text.append(parts[at + 1]);
        }
        return text.toString();
    }

    /** A list in prose. */
    public String list(Stream<?> items) {
        return items.map(this::format).collect(Collectors.joining(isChinese() ? "、" : ", "));
    }

    public Language language() {
        return catalogue.language();
    }

    public boolean isChinese() {
        return catalogue.language() == Language.ZH;
    }

    private String format(Object argument) {
        return argument instanceof Message message ? say(message) : argument.toString();
    }

    private static String grouped(Object count) {
        var text = new StringBuilder(count.toString());
        for (int at = text.length() - 3; at > 0; at -= 3) {
            text.insert(at, ',');
        }
        return text.toString();
    }

    private static String plural(String forms, Object count) {
        return forms.split("[|}]", -1)[count.toString().equals("1") ? 1 : 2];
    }

    /** Words and slots in turn. */
    private String[] template(String key) {
        Catalogue own = catalogue;
        String[] known = own.templates().get(key);
        if (known == null) {
            Properties bundle = own.bundles()
                    .computeIfAbsent(key.substring(0, key.indexOf('.')), name -> load(own.language(), name));
            known = parts(requireNonNull(bundle.getProperty(key.substring(key.indexOf('.') + 1)), key));
            own.templates().put(key, known);
        }
        return known;
    }

    private static String[] parts(String template) {
        var parts = new ArrayList<String>();
        int at = 0;
        for (Matcher slot = SLOT.matcher(template); slot.find(); at = slot.end()) {
            parts.addAll(List.of(template.substring(at, slot.start()), slot.group()));
        }
        parts.add(template.substring(at));
        return parts.toArray(new String[0]);
    }

    private static Properties load(Language language, String bundle) {
        var properties = new Properties();
        try {
            properties.load(new StringReader(
                    Resources.text("messages/" + Spelling.of(language) + "/" + bundle + ".properties")));
            return properties;
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
