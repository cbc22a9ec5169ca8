package tidemark.picture;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tidemark.Given.assertSays;
import static tidemark.Given.given;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tidemark.Given;
import tidemark.page.Handout;
import tidemark.table.OutputFormat;
import tidemark.text.Language;
import tidemark.text.Messages;

/** Partitions that have had no event, and those that have ended. */
class PartitionLinesTest {
    private static Given partitions(int count, String source) {
        return given(
                "clock 2020-01-01T10:00:00Z",
                "set partitions " + count,
                "set source " + source,
                "set window 5s",
                "set maxOutOfOrderness 0");
    }

    private static Drawing drawing(Given given) {
        return Drawing.of(given.run(), Picture.Shape.SCREEN, Language.EN);
    }

    private static List<String> labels(Drawing drawing) {
        return drawing.all("label").stream().map(Drawing::wordsOf).toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        classic | @2 b,10:00:02,filtered
        bounded | @2 b,10:00:02,filtered
        manual  | @2 b,10:00:02,filtered
        classic | @2 watermark 10:00:01;@2 b,10:00:02,filtered
        classic | @1 a,10:00:01;@2 b,10:00:02,filtered;wait 9s;@2 b,10:00:03,filtered
        classic | @2 b,10:00:02,filtered;@2 end;@1 b,10:00:02,filtered;end
        """)
    void generatorThatHasSeenNoEventHasNoCurrentMaxTimestamp(String generator, String script) {
        Given given =
                partitions(2, "tasks").after("set filter before", "set idleness 5s", "set generator " + generator);
        String table = given.type(script.split(";"));
        String page = new Handout(
                        new Messages(Language.EN),
                        given.run(),
                        new Stretch(1, given.run().size()))
                .json(step -> {})
                .toString();
        assertSays(table, "@2 10:00:02.000 none");
        assertSays(page, "\"name\":\"currentMaxTimestamp @2\",\"max\":\"none\"");
        for (String sentinel : List.of("1970-", "1969-", "-1826", "29227")) {
            assertFalse(table.contains(sentinel) || page.contains(sentinel), sentinel);
        }
    }

    @Test
    void recordsHaveNoneEitherButAnEventBefore1970LeavesTheClassicGeneratorAt0() {
        Given given = new Given().format(OutputFormat.JSONL).after("set filter before");
        assertSays(given.type("a,1000,filtered"), "\"currentMaxTimestamp\":null");
        assertSays(given.type("a,-5000"), "\"currentMaxTimestamp\":0,");
    }

    @ParameterizedTest
    @ValueSource(strings = {"splits", "tasks"})
    void lineStopsInTheRowWhereItsPartitionEnds(String source) {
        Drawing drawing = drawing(
                partitions(2, source).after("@1 a,10:00:01", "@2 a,10:00:03", "@2 end", "@1 a,10:00:08", "end"));
        for (int partition = 1; partition <= 2; partition++) {
            List<Box> line = drawing.line("partition" + partition);
            var dash = drawing.all("dash").get(2 - partition);
            assertEquals(partition == 2 ? "3" : "5", Drawing.parentOf(dash).getAttribute("data-step"));
            assertEquals(Drawing.boxOf(dash).y(), line.get(line.size() - 1).bottom(), 0.05);
            assertEquals(Drawing.boxOf(dash).x(), line.get(line.size() - 1).right(), 0.05);
        }
        assertTrue(labels(drawing).containsAll(List.of("@2 ended", "@1 ended")), labels(drawing)::toString);
    }

    @Test
    void splitThatEndsWithoutAWatermarkHasNoMoreArrows() {
        Drawing drawing = drawing(partitions(2, "splits").after("@1 a,10:00:03", "@2 end", "@1 a,10:00:04"));
        assertEquals(2, drawing.all("arrow").size());
        assertEquals(
                List.of("@2 none", "@2 ended"),
                labels(drawing).stream().filter(words -> words.startsWith("@2")).toList());
    }

    @Test
    void partitionThatEndedBeforeThePictureIsOnlyInItsLegend() {
        Given given = partitions(9, "splits").after("@2 a,10:00:03", "@2 end");
        IntStream.range(0, 18).forEach(unused -> given.after("@1 a,10:00:04"));
        Drawing drawing = drawing(given);
        assertEquals(List.of(), drawing.line("partition2"));
        assertTrue(labels(drawing).contains("@3-9 none"), labels(drawing)::toString);
        assertSays(drawing.svg().getTextContent(), "@2 ended");
        assertFalse(drawing.svg().getTextContent().contains("partitions are drawn"));
    }
}
