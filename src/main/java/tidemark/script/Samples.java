package tidemark.script;

import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tidemark.text.Resources;
import tidemark.text.Spaces;

/** The scripts that are bundled with Tidemark. Those whose names start with a number make up the course. */
public final class Samples {
    private static final String SUFFIX = ".txt";

    /** Bundled texts cannot be listed, so an index names them. */
    private static final List<String> NAMES =
            Resources.text("samples.txt").lines().toList();

    private Samples() {}

    /** The sample that a name means: {@code 03-last-millisecond} is also {@code 3} and {@code last-millisecond}. */
    public static Optional<String> find(String typed) {
        String name = typed.endsWith(SUFFIX) ? typed.substring(0, typed.length() - SUFFIX.length()) : typed;
        if (!name.matches("[a-z0-9-]+")) {
            return Optional.empty();
        }
        if (NAMES.contains(name)) {
            return Optional.of(name);
        }
        String whole = "\\d\\d-" + name + "|0?" + name + "-.*";
        return lessons().stream().filter(lesson -> lesson.matches(whole)).findFirst();
    }

    /** A bundled lesson's number, and any other name as it is. */
    public static String shortName(String name) {
        return lessons().contains(name) ? Integer.toString(lessons().indexOf(name) + 1) : name;
    }

    public static InputStream open(String name) {
        return Resources.open(pathOf(name));
    }

    private static String pathOf(String name) {
        return "samples/" + name + SUFFIX;
    }

    public static String title(String name, boolean chinese) {
        return title(name, Resources.text(pathOf(name)).lines(), chinese);
    }

    /** The comment on the first line, or for a Chinese reader a Chinese one on the second; failing that, the name. */
    public static String title(String name, Stream<String> lines, boolean chinese) {
        List<String> comments = lines.map(Spaces::strip)
                .takeWhile(text -> text.startsWith("#"))
                .map(text -> text.substring(1).strip())
                .toList();
        boolean isTranslated = chinese && comments.size() > 1 && comments.get(1).matches(".*\\p{IsHan}.*");
        return comments.isEmpty() ? name : comments.get(isTranslated ? 1 : 0);
    }

    public static List<String> lessons() {
        return names().stream().filter(name -> name.matches("\\d\\d-.*")).toList();
    }

    public static List<String> names() {
        return NAMES;
    }
}
