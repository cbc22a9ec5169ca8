package tidemark.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tidemark.script.Command;
import tidemark.script.Samples;
import tidemark.script.SettingSyntax;

class MessagesTest {
    private static final Path BUNDLES = Path.of("src/main/resources/tidemark/messages");

    private static Map<String, String> messages(String language) throws IOException {
        var messages = new TreeMap<String, String>();
        try (Stream<Path> files = Files.list(BUNDLES.resolve(language))) {
            for (Path file : files.toList()) {
                var properties = new Properties();
                properties.load(new StringReader(Files.readString(file)));
                properties.forEach((key, text) ->
                        messages.put(file.getFileName().toString().replace("properties", "") + key, (String) text));
            }
        }
        return messages;
    }

    private static Set<String> all(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.toSet());
    }

    private static List<String> onlyIn(Map<String, String> one, Map<String, String> other) {
        return one.keySet().stream().filter(key -> !other.containsKey(key)).toList();
    }

    @Test
    void everyMessageIsTranslatedWithTheSameArgumentsAndCommands() throws IOException {
        Map<String, String> english = messages("en");
        Map<String, String> chinese = messages("zh");
        assertEquals(List.of(), onlyIn(english, chinese), "no Chinese");
        assertEquals(List.of(), onlyIn(chinese, english), "no English");
        english.forEach((key, text) -> {
            assertEquals(all("\\{(\\d)", text), all("\\{(\\d)", chinese.get(key)), key);
            assertTrue(all("\\{(\\d),number", chinese.get(key)).containsAll(all("\\{(\\d),number", text)), key);
            assertEquals(all("(`[^`]+`)", text), all("(`[^`]+`)", chinese.get(key)), key);
            assertTrue(!text.matches(".*[a-z]{2}.*") || chinese.get(key).matches("(?s).*\\p{IsHan}.*"), key);
        });
    }

    @Test
    void everyKeyExistsAndIsUsedWithTheArgumentsThatItTakes() throws IOException {
        Map<String, String> english = messages("en");
        var unused = new TreeSet<>(english.keySet());
        var problems = new TreeSet<String>();
        for (MessageUses.Use use : MessageUses.inSource()) {
            var taken = new TreeSet<String>();
            for (String key : use.keys()) {
                List<String> keys = key.contains(MessageUses.ANY) ? declaredKeys(key) : List.of(key);
                keys.forEach(unused::remove);
                keys.stream()
                        .filter(each -> !english.containsKey(each))
                        .forEach(each -> problems.add("no key " + each));
                keys.forEach(each -> taken.addAll(all("\\{(\\d)", english.getOrDefault(each, ""))));
            }
            int given = use.argumentTypes().size();
            // A finding's hint gets the arguments of its evidence, and needs few of them.
            boolean isHint = use.keys().stream().allMatch(key -> key.endsWith(".hint"));
            if (taken.ceiling("" + given) != null || (taken.size() < given && !isHint)) {
                problems.add(use.keys() + " takes " + taken + " in " + use.place());
            }
        }

        unused.forEach(key -> problems.add("unused " + key));
        assertEquals("", String.join("\n", problems));
    }

    /** The keys that are named after what is declared elsewhere. */
    private static List<String> declaredKeys(String pattern) throws IOException {
        List<String> names = switch (pattern) {
            case "help.*", "help.*.more" -> Command.words();
            case "help.setting.*" -> SettingSyntax.words();
            case "*" ->
                List.copyOf(all(
                        "\\{\\{(\\w+\\.(?!html)[\\w.]+)",
                        Stream.of("projector", "student", "console", "figures", "sliders", "transport")
                                .map(name -> Resources.text("page/" + name + ".html"))
                                .collect(Collectors.joining())));
            default -> List.of(MessageUses.ANY);
        };
        return names.stream()
                .map(name -> pattern.replace(MessageUses.ANY, name))
                .toList();
    }

    @Test
    void templateAndNotTheArgumentsTypeSaysHowANumberIsWritten() {
        var english = new Messages(Language.EN);
        assertEquals("Resumed 12,345 steps.", english.say("console.resumed", 12_345));
        assertEquals("Removed step 12345: end", english.say("console.removed", 12_345L, "end"));
    }

    @Test
    void everyParagraphOfEverySampleIsTranslated() throws IOException {
        for (String sample : Samples.names()) {
            List<String> lines = Files.readAllLines(Path.of("samples", sample + ".txt"));
            assertTrue(Samples.title(sample, true).matches(".*\\p{IsHan}.*"), sample);
            for (int i = 0; i < lines.size(); i++) {
                assertTrue(
                        !lines.get(i).startsWith("say ") || lines.get(i + 1).matches("say\\.zh .*\\p{IsHan}.*"),
                        sample + ": " + lines.get(i));
            }
        }
    }

    @Test
    void chineseWrapsByWidthAndNoLineStartsWithPunctuation() {
        var lines = new ArrayList<String>();
        Prose.wrap(new Text(), "水位线，从不回落。".repeat(9), Style.PLAIN, 0, 21, line -> lines.add(line.toString()));
        assertEquals("水位线，从不回落。".repeat(9), String.join("", lines));
        lines.forEach(line -> assertTrue(Text.widthOf(line) <= 21 && !line.matches("[，。].*"), line));
    }
}
