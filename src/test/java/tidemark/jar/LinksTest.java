package tidemark.jar;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every link in the docs leads to a file of the project, and to a heading that it has. */
class LinksTest {
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)(?<file>[^)#]*)(?:#(?<anchor>[^)]*))?\\)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)");

    @ParameterizedTest
    @MethodSource("tidemark.jar.TranscriptsIT#documents")
    void everyLinkLeadsSomewhere(Path document) throws IOException {
        assertEquals(List.of(), brokenLinksOf(document));
    }

    @Test
    void aMissingFileOrHeadingIsFound(@TempDir Path folder) throws IOException {
        Path page = Files.writeString(folder.resolve("a.md"), """
                # The `job`, again
                [a](#the-job-again) [b](a.md#the-job-again) [c](b.md) [d](a.md#comment)
                ```sh
                # comment
                ```
                """);
        assertEquals(List.of("](b.md)", "](a.md#comment)"), brokenLinksOf(page));
    }

    private static List<String> brokenLinksOf(Path document) throws IOException {
        var broken = new ArrayList<String>();
        Matcher link = LINK.matcher(proseOf(document));
        while (link.find()) {
            Path target = link.group("file").isEmpty() ? document : document.resolveSibling(link.group("file"));
            String anchor = link.group("anchor");
            if (!Files.exists(target) || (anchor != null && !anchorsOf(target).contains(anchor))) {
                broken.add(link.group());
            }
        }
        return broken;
    }

    /** As GitHub makes them of the headings. */
    private static List<String> anchorsOf(Path document) throws IOException {
        return HEADING.matcher(proseOf(document))
                .results()
                .map(heading -> heading.group(1).toLowerCase(Locale.ROOT))
                .map(heading -> heading.replaceAll("[^\\p{L}\\p{N} _-]", "").replace(' ', '-'))
                .toList();
    }

    private static String proseOf(Path document) throws IOException {
        return Files.readString(document).replaceAll("(?s)```.*?```", "");
    }
}
