package tidemark.text;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The message bundles of one language. The key {@code why.dropped} is {@code dropped} in {@code why.properties}.
 *
 * <p>{@code {0}} is an argument, and {@code {0|event|events}} a word that depends on it. {@code {0,number}} is a count,
 * written 200,000. Any other number, such as a step, stays as it would be typed.
 */
public final class Messages {
    private final Language language;
    private final Map<String, String> templates = new ConcurrentHashMap<>();

    public Messages(Language language) {
        this.language = language;
    }

    public String say(Message message) {
        return say(message.key(), message.arguments().toArray());
    }

    public String say(String key, Object... arguments) {
        String template = template(key);
        if (arguments.length == 0) {
            return template;
        }
        var text = new StringBuilder(64);
        int at = 0;
        for (int open = template.indexOf('{'); open >= 0; open = template.indexOf('{', open + 1)) {
            if (Character.isDigit(template.charAt(open + 1))) {
                int close = template.indexOf('}', open);
                Object argument = arguments[template.charAt(open + 1) - '0'];
                text.append(template, at, open);
                text.append(
                        switch (template.charAt(open + 2)) {
                            case '|' -> plural(template.substring(open, close), argument);
                            case ',' -> grouped(argument);
                            default -> format(argument);
                        });
                at = close + 1;
            }
        }
        return text.append(template, at, template.length()).toString();
    }

    /** A list in prose. */
    public String list(Stream<?> items) {
        return items.map(this::format).collect(Collectors.joining(isChinese() ? "、" : ", "));
    }

    public boolean isChinese() {
        return language == Language.ZH;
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
        return forms.split("\\|", -1)[count.toString().equals("1") ? 1 : 2];
    }

    private String template(String key) {
        String known = templates.get(key);
        if (known != null) {
            return known;
        }
        load(key.substring(0, key.indexOf('.')));
        return requireNonNull(templates.get(key), key);
    }

    private void load(String bundle) {
        try (var reader =
                new StringReader(Resources.text("messages/" + Spelling.of(language) + "/" + bundle + ".properties"))) {
            var properties = new Properties();
            properties.load(reader);
            for (String name : properties.stringPropertyNames()) {
                templates.put(bundle + "." + name, properties.getProperty(name));
            }
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
