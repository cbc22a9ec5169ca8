package tidemark.host.record;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import tidemark.text.Spaces;

/**
 * Someone as a roster has them, or as they have named themselves.
 *
 * @param id empty if there is none
 */
public record Person(String name, String id) {
    /** Unicode's default-ignorable characters, and the blank of Braille. */
    private static final Pattern INVISIBLE = Pattern.compile(
            "[\\p{Cf}\\u034f\\u115f\\u1160\\u17b4\\u17b5\\u180b-\\u180f\\u2065\\u2800\\u3164\\ufe00-\\ufe0f\\uffa0\\ufff0-\\ufff8\\x{e0000}-\\x{e0fff}]");

    /** Without what cannot be seen, so that no name passes for another. */
    public static String tidy(String text) {
        String visible = INVISIBLE.matcher(text).replaceAll("");
        return Normalizer.normalize(visible, Normalizer.Form.NFC)
                .replaceAll("[\\p{Z}\\t]+", " ")
                .strip();
    }

    /** What is left of a name or an id when case, spaces and the width of letters make no difference. */
    public static String fold(String text) {
        return Spaces.plain(tidy(text)).replace(" ", "").toLowerCase(Locale.ROOT);
    }

    /** A spreadsheet drops the zeros that an id starts with. */
    static String foldId(String id) {
        return fold(id).replaceFirst("^0+(?=.)", "");
    }

    /**
     * What is left of an id and a name in one text, whatever stands between or around them. Two numbers stay two:
     * "Student 1, 12" is not "Student 11, 2".
     */
    static String foldSignature(String text) {
        return Spaces.plain(tidy(text))
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", " ")
                .replaceAll("(?<!\\d)0+(?=\\d)", "")
                .replaceAll("(?<!\\d) | (?!\\d)", "");
    }

    @Override
    public String toString() {
        return id.isEmpty() ? name : name + " (" + id + ")";
    }
}
