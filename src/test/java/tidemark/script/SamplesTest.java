package tidemark.script;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SamplesTest {
    @Test
    void indexNamesEverySampleInOrder() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("samples"))) {
            Stream<String> names =
                    files.map(file -> file.getFileName().toString().replaceFirst("\\.txt$", ""));
            assertEquals(names.sorted().toList(), Samples.names(), "src/main/resources/tidemark/samples.txt");
        }
    }
}
