package tidemark.host.teavm;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.stream.Stream;
import org.teavm.jso.JSBody;

/** What TeaVM lacks or gets wrong in texts. */
final class TextMethods {
    private TextMethods() {}

    @Supplies("java.lang.String")
    static Stream<String> lines(String text) {
        List<String> lines = List.of(linesByTheBrowser(text));
        return lines.stream().limit(lines.get(lines.size() - 1).isEmpty() ? lines.size() - 1 : lines.size());
    }

    @JSBody(params = "text", script = "return text.split(/\\r\\n?|\\n/);")
    private static native String[] linesByTheBrowser(String text);

    @Supplies(value = "java.lang.Character", isStatic = true)
    static String toString(int codePoint) {
        return new String(Character.toChars(codePoint));
    }

    @Supplies(value = "tidemark.text.Spaces", isStatic = true)
    static String nfkc(String text) {
        return nfkcOfTheBrowser(text);
    }

    @JSBody(params = "text", script = "return text.normalize('NFKC');")
    private static native String nfkcOfTheBrowser(String text);

    /** TeaVM's keeps only the low byte of each character. It does read escapes. */
    @Supplies("java.util.Properties")
    static void load(Properties properties, Reader reader) throws IOException {
        var escaped = new StringBuilder();
        for (int letter = reader.read(); letter >= 0; letter = reader.read()) {
            if (letter < 0x80) {
                escaped.append((char) letter);
            } else {
                escaped.append("\\u").append(Integer.toHexString(0x10000 + letter), 1, 5);
            }
        }
        properties.load(new ByteArrayInputStream(escaped.toString().getBytes(StandardCharsets.UTF_8)));
    }

    /** TeaVM's knows only the space. */
    @Supplies("java.lang.String")
    static boolean isBlank(String text) {
        return stripLeading(text).isEmpty();
    }

    /** JavaScript's {@code trim}, which TeaVM uses, also takes a no-break space and a byte order mark. */
    @Supplies("java.lang.String")
    static String strip(String text) {
        return stripLeading(stripTrailing(text));
    }

    @Supplies("java.lang.String")
    static String stripLeading(String text) {
        int from = 0;
        while (from < text.length() && Character.isWhitespace(text.charAt(from))) {
            from++;
        }
        return text.substring(from);
    }

    @Supplies("java.lang.String")
    static String stripTrailing(String text) {
        int to = text.length();
        while (to > 0 && Character.isWhitespace(text.charAt(to - 1))) {
            to--;
        }
        return text.substring(0, to);
    }

    /** The core always gives {@code Locale.ROOT}, and a browser takes long to look that up. */
    @Supplies("java.lang.String")
    @SuppressWarnings("StringCaseLocaleUsage") // TeaVM's has no locale.
    static String toLowerCase(String text, Locale root) {
        return text.toLowerCase();
    }
}
