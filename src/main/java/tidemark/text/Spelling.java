package tidemark.text;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import org.jline.utils.Levenshtein;

/** How names are written, matched and, when mistyped, guessed. */
public final class Spelling {
    private Spelling() {}

    /** {@code SIDE_OUTPUT} is written {@code side-output}. */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Names ignore case, hyphens, underscores and spaces. */
    public static String normalize(String name) {
        return name.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "").replace(" ", "");
    }

    public static <E extends Enum<E>> E choice(String text, E[] choices) {
        for (E choice : choices) {
            if (normalize(choice.name()).equals(normalize(text))) {
                return choice;
            }
        }
        throw new Refusal("choice", text, all(choices, ", "));
    }

    public static String all(Enum<?>[] choices, String between) {
        var words = new StringJoiner(between);
        for (Enum<?> choice : choices) {
            words.add(of(choice));
        }
        return words.toString();
    }

    public static int number(String text, int lowest, int highest) {
        if (!text.matches("\\d{1,10}") || Long.parseLong(text) < lowest || Long.parseLong(text) > highest) {
            throw new Refusal("number", text, lowest, highest);
        }
        return Integer.parseInt(text);
    }

    /** The word that was probably meant: one that is a slip or two away, or that the typed one begins. */
    public static Optional<String> nearest(String typed, Collection<String> words) {
        String normalized = normalize(typed);
        if (normalized.length() > 40) {
            return Optional.empty();
        }
        int slips = normalized.length() < 5 ? 1 : 2;
        return words.stream()
                .filter(word -> distance(normalized, word) <= slips
                        || (normalized.length() > 2 && normalize(word).startsWith(normalized)))
                .min(Comparator.comparingInt(word -> distance(normalized, word)));
    }

    private static int distance(String normalized, String word) {
        return Levenshtein.distance(normalized, normalize(word));
    }
}
