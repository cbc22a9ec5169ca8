package tidemark.host.homework;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tidemark.text.Spaces;

/** The names in a zip that does not say how they are encoded. They tell whose a file is. */
final class ZipNames {
    /** What the format prescribes for a name that is not marked as UTF-8. Any bytes can be read in it. */
    static final Charset PRESCRIBED = Charset.forName("IBM437");

    /** A Chinese character of GBK comes out as two signs, the first a piece of a box or a formula: 张伟 as ╒┼╬░. */
    private static final Pattern CHINESE = Pattern.compile("[\\u0393-\\u03c6\\u2219-\\u25a0][^\\x00-\\x7f]");

    private ZipNames() {}

    /** A Mac writes them in UTF-8 and a Chinese Windows in GBK. Any other part of the path stays as it is. */
    static String legible(String path) {
        return Stream.of(path.split("/", -1)).map(ZipNames::legiblePart).collect(Collectors.joining("/"));
    }

    private static String legiblePart(String name) {
        if (!PRESCRIBED.newEncoder().canEncode(name)) {
            return name;
        }
        byte[] bytes = name.getBytes(PRESCRIBED);
        String read = new String(bytes, UTF_8);
        if (Spaces.isGarbled(read) && CHINESE.matcher(name).find()) {
            read = new String(bytes, Charset.forName("GB18030"));
        }
        return Spaces.isGarbled(read) ? name : read;
    }
}
