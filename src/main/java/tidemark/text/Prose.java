package tidemark.text;

import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Wraps sentences by display width. A command, a window and a dated time each stay on one line. */
public final class Prose {
    private static final String WIDE = "\\p{IsHan}\\u3000-\\u303f\\uff00-\\uffef“”";
    private static final Pattern ATOM = Pattern.compile(
            "( *)([（“(]*(?:`[^`]{1,64}`|@[-\\d,]{1,9} [\\d:.]{12}|\\[[-\\d:., ]{3,60}\\)|\\d{4}-\\d\\d-\\d\\d \\d\\d:[\\d:.]+|[^ "
                    + WIDE + "]{1,64}|[^ ])" + "[，。；：！？、）”.,;:!?)]{0,3})");

    private Prose() {}

    /** The first line continues {@code start}, and the rest are indented. */
    public static void wrap(Text start, String prose, Style style, int indent, int width, Consumer<Text> out) {
        if (prose.indexOf('`') < 0 && start.width() + Text.widthOf(prose) <= width) {
            out.accept(start.add(prose, style));
            return;
        }
        Text line = start;
        boolean isFresh = true;
        Matcher atoms = ATOM.matcher(prose);
        while (atoms.find()) {
            String atom = atoms.group(2);
            if (!isFresh && line.width() + atoms.group(1).length() + Text.widthOf(atom) > width) {
                out.accept(line);
                line = new Text().padTo(indent);
            } else {
                line.add(atoms.group(1));
            }
            line.add(atom, atom.indexOf('`') >= 0 ? Style.CODE : style);
            isFresh = false;
        }
        out.accept(line);
    }
}
