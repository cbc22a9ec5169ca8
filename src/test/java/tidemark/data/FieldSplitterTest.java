package tidemark.data;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tidemark.text.Refusal;

class FieldSplitterTest {
    @Test
    void readsBackWhatACsvLibraryWrites() throws IOException {
        var random = new Random(1);
        List<String> parts = List.of("a", "水", "\"", ",", ";", "x y", "x\ny");
        for (int round = 0; round < 2_000; round++) {
            char separator = ",;\t|".charAt(round % 4);
            List<String> fields = Stream.generate(() -> random.ints(random.nextInt(5), 0, parts.size())
                            .mapToObj(parts::get)
                            .collect(Collectors.joining()))
                    .limit(1 + random.nextInt(4))
                    .toList();
            var text = new StringWriter();
            try (CsvWriter csv = CsvWriter.builder()
                    .fieldSeparator(separator)
                    .lineDelimiter(LineDelimiter.LF)
                    .build(text)) {
                csv.writeRecord(fields);
            }
            assertEquals(fields, FieldSplitter.split(text.toString().replaceFirst("\n\\z", ""), separator));
        }
    }

    @Test
    void spacesAreKeptOnlyInsideQuotes() {
        assertEquals(
                List.of(" a ", "b c", "", "5\" disk", ""),
                FieldSplitter.split("\ufeff \" a \"\u00a0, b c ,\t,5\" disk,", ','));
    }

    @Test
    void severalSpacesAreOneSeparator() {
        assertEquals(List.of("a b", "", "15"), FieldSplitter.split("  \"a b\"  \"\" 15 ", ' '));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"", "\"a,1", "\"a\"\",1", "\"a\"b,1", "a,\"1\" \"2\""})
    void quoteThatDoesNotCloseItsFieldIsRefused(String line) {
        assertEquals(
                Refusal.Kind.MALFORMED_FIELD,
                assertThrows(Refusal.class, () -> FieldSplitter.split(line, ','))
                        .kind());
    }
}
