package tidemark.host.teavm.regex;

import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSRegExp;

/** Sets of characters. */
final class Letters {
    /** Each is a text of ranges: the first character of one, and then its last. */
    private static final Map<String, String> RANGES = Map.ofEntries(
            Map.entry("d", "09"),
            Map.entry("w", "azAZ09__"),
            Map.entry("s", "\t\r  "),
            Map.entry(
                    "h", "\t\t  \u00a0\u00a0\u1680\u1680\u180e\u180e\u2000\u200a\u202f\u202f\u205f\u205f\u3000\u3000"),
            Map.entry("v", "\n\r\u0085\u0085\u2028\u2029"),
            Map.entry("Lower", "az"),
            Map.entry("Upper", "AZ"),
            Map.entry("Alpha", "azAZ"),
            Map.entry("Digit", "09"),
            Map.entry("Alnum", "azAZ09"),
            Map.entry("XDigit", "afAF09"),
            Map.entry("Punct", "!/:@[`{~"),
            Map.entry("Graph", "!~"),
            Map.entry("Print", " ~"),
            Map.entry("Blank", "\t\t  "),
            Map.entry("Space", "\t\r  "));

    private Letters() {}

    static boolean isLineBreak(int letter) {
        return letter == '\n' || letter == '\r' || letter == 0x85 || letter == 0x2028 || letter == 0x2029;
    }

    /** Only ASCII has cases. */
    static IntPredicate between(int first, int last, boolean ignoresCase) {
        IntPredicate exactly = letter -> letter >= first && letter <= last;
        return ignoresCase ? inEitherCase(exactly) : exactly;
    }

    static IntPredicate inEitherCase(IntPredicate letters) {
        return letter -> {
            int lower = letter | 0x20;
            return letters.test(letter) || (lower >= 'a' && lower <= 'z' && letters.test(letter ^ 0x20));
        };
    }

    /** The d of {@code \d}, or what is in the braces of {@code \p{Alpha}}, {@code \p{Lu}} or {@code \p{IsHan}}. */
    static @Nullable IntPredicate named(String name) {
        String ranges = RANGES.get(name);
        if (ranges != null) {
            return letter -> isIn(ranges, letter);
        }
        JSRegExp property = unicodeProperty(name.startsWith("Is") ? name.substring(2) : name);
        return property == null ? null : letter -> has(property, letter);
    }

    private static boolean isIn(String ranges, int letter) {
        for (int at = 0; at < ranges.length(); at += 2) {
            if (letter >= ranges.charAt(at) && letter <= ranges.charAt(at + 1)) {
                return true;
            }
        }
        return false;
    }

    @JSBody(params = "name", script = """
            var spellings = [name, 'Script=' + name];
            for (var at = 0; at < spellings.length; at++) {
              try {
                return new RegExp('\\\\p{' + spellings[at] + '}', 'u');
              } catch (unknown) {}
            }
            return null;""")
    private static native @Nullable JSRegExp unicodeProperty(String name);

    @JSBody(
            params = {"property", "letter"},
            script = "return property.test(String.fromCodePoint(letter));")
    private static native boolean has(JSRegExp property, int letter);
}
