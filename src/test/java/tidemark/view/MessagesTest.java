package tidemark.view;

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
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tidemark.script.Samples;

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

    @Test
    void everyMessageIsTranslatedWithTheSameArgumentsAndCommands() throws IOException {
        Map<String, String> english = messages("en");
        Map<String, String> chinese = messages("zh");
        assertEquals(english.keySet(), chinese.keySet());
        english.forEach((key, text) -> {
            assertEquals(all("\\{(\\d)", text), all("\\{(\\d)", chinese.get(key)), key);
            assertEquals(all("(`[^`]+`)", text), all("(`[^`]+`)", chinese.get(key)), key);
            assertTrue(!text.matches(".*[a-z]{2}.*") || chinese.get(key).matches("(?s).*\\p{IsHan}.*"), key);
        });
    }

    @Test
    void everyKeyThatTheSourceNamesExists() throws IOException {
        Set<String> keys = messages("en").keySet();
        String bundles =
                keys.stream().map(key -> key.split("\\.")[0]).distinct().collect(Collectors.joining("|"));
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String source = Files.readString(file);
                all("\"((?:" + bundles + ")\\.[\\w.]*\\w)\"", source)
                        .forEach(key -> assertTrue(keys.contains(key), key + " in " + file));
                all("new Refusal\\(\\s*\"(\\w+)\"", source)
                        .forEach(key -> assertTrue(keys.contains("refused." + key), key + " in " + file));
            }
        }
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
