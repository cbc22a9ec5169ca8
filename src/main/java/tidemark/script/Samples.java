package tidemark.script;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tidemark.text.Spaces;

/** The scripts that are bundled in the jar. Those whose names start with a number make up the course. */
public final class Samples {
    private static final String FOLDER = "/tidemark/samples/";
    private static final String SUFFIX = ".txt";

    private Samples() {}

    /** The sample that a name means: {@code 03-last-millisecond} is also {@code 3} and {@code last-millisecond}. */
    public static Optional<String> find(String typed) {
        String name = typed.endsWith(SUFFIX) ? typed.substring(0, typed.length() - SUFFIX.length()) : typed;
        if (!name.matches("[a-z0-9-]+")) {
            return Optional.empty();
        }
        if (Samples.class.getResource(FOLDER + name + SUFFIX) != null) {
            return Optional.of(name);
        }
        String whole = "\\d\\d-" + name + "|0?" + name + "-.*";
        return lessons().stream().filter(lesson -> lesson.matches(whole)).findFirst();
    }

    public static InputStream open(String name) {
        return requireNonNull(Samples.class.getResourceAsStream(FOLDER + name + SUFFIX));
    }

    public static String title(String name, boolean chinese) {
        try (var reader = new BufferedReader(new InputStreamReader(open(name), UTF_8))) {
            return title(name, reader.lines(), chinese);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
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
        try {
            var source = Samples.class.getProtectionDomain().getCodeSource();
            Path code = Path.of(source.getLocation().toURI());
            if (Files.isDirectory(code)) {
                return namesIn(code.resolve(FOLDER.substring(1)));
            }
            try (FileSystem jar = FileSystems.newFileSystem(code)) {
                return namesIn(jar.getPath(FOLDER));
            }
        } catch (IOException | URISyntaxException unreadable) {
            throw new IllegalStateException(unreadable);
        }
    }

    private static List<String> namesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(file -> file.endsWith(SUFFIX))
                    .map(file -> file.substring(0, file.length() - SUFFIX.length()))
                    .sorted()
                    .toList();
        }
    }
}
