package tidemark;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openqa.selenium.json.Json;
import tidemark.course.practice.Topic;
import tidemark.page.QuestionCard;
import tidemark.script.Samples;
import tidemark.table.Row;
import tidemark.text.Spelling;

/** What the tests need to hold a screen against a question. */
public final class Screens {
    private Screens() {}

    /** The commands that start every lesson, and a round of every topic. */
    public static Stream<String> activities() {
        return Stream.concat(
                Samples.lessons().stream().map(name -> "lesson " + name),
                Stream.of(Topic.values()).map(topic -> "practice " + Spelling.of(topic) + " seed 3"));
    }

    /** All that it says but its title and its rows. */
    public static List<String> words(QuestionCard card) {
        var words = new ArrayList<>(card.narration());
        words.addAll(card.run().settings());
        words.addAll(card.run().code());
        words.add(card.request().text());
        words.addAll(
                card.request().choices().isEmpty()
                        ? List.of(card.request().form())
                        : card.request().choices());
        return words;
    }

    /** All that it says. */
    public static List<String> whole(QuestionCard card) {
        var parts = new ArrayList<>(words(card));
        parts.add(card.title());
        card.run().rows().stream().map(Row::cells).forEach(cells -> parts.add(String.join(" ", cells)));
        return parts;
    }

    /** Wherever its lines were wrapped, however its code is marked, and with or without a time's ".000". */
    public static void assertShows(String name, String screen, List<String> parts) {
        String shown = bare(screen);
        for (String part : parts) {
            assertTrue(shown.contains(bare(part)), () -> name + " lacks \"" + part + "\":\n" + screen);
        }
    }

    public static String bare(String text) {
        return text.replace(".000", "").replaceAll("[\\s`]+", "").replace(".000", "");
    }

    public static Map<String, Object> parse(String json) {
        return new Json().toType(json, Json.MAP_TYPE);
    }

    /** Of a list of marked texts, as a page gets it. */
    public static List<String> texts(Object list) {
        return ((List<?>) list)
                .stream()
                        .map(parts ->
                                ((List<?>) parts).stream().map(String::valueOf).collect(Collectors.joining()))
                        .toList();
    }
}
