package tidemark.host.teavm;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tidemark.text.Resources;

/** Runs in the compiler, and writes down for {@link BundledTexts} every bundled file but the pages' own. */
final class TextTable {
    private TextTable() {}

    static String ofThisBuild() {
        try {
            Path classes = Path.of(Resources.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            Path folder = classes.resolve("tidemark");
            try (Stream<Path> files = Files.walk(folder)) {
                return files.filter(Files::isRegularFile)
                        .map(file -> folder.relativize(file).toString().replace('\\', '/'))
                        .filter(name -> !name.endsWith(".class") && !name.startsWith("page/"))
                        .sorted()
                        .map(name -> name + BundledTexts.END + Resources.text(name) + BundledTexts.END)
                        .collect(Collectors.joining());
            }
        } catch (IOException | URISyntaxException unreadable) {
            throw new IllegalStateException(unreadable);
        }
    }
}
