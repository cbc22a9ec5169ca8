package tidemark.host.teavm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;

/** The messages, samples and templates. TeaVM would keep them in Base64, and decode one each time that it is read. */
final class BundledTexts {
    /** It follows each name and each text in the table. */
    static final char END = '\0';

    private static final String RESOURCES = "tidemark.text.Resources";

    private static final Map<String, String> BY_NAME = byName(table());

    private BundledTexts() {}

    /** {@link Patcher} has it return a {@link TextTable}. */
    private static native String table();

    private static Map<String, String> byName(String table) {
        var texts = new HashMap<String, String>();
        int start = 0;
        while (start < table.length()) {
            int endOfName = table.indexOf(END, start);
            int end = table.indexOf(END, endOfName + 1);
            texts.put(table.substring(start, endOfName), table.substring(endOfName + 1, end));
            start = end + 1;
        }
        return texts;
    }

    @Supplies(value = RESOURCES, isStatic = true)
    static String text(String name) {
        return requireNonNull(BY_NAME.get(name), name);
    }

    @Supplies(value = RESOURCES, isStatic = true)
    static InputStream open(String name) {
        return new ByteArrayInputStream(text(name).getBytes(UTF_8));
    }
}
