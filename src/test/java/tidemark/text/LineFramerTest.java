package tidemark.text;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tidemark.text.LineFramer.Line;

class LineFramerTest {
    private static final int LONGEST = 10;

    /** The bytes come so many at a time. */
    private static List<Line> lines(byte[] bytes, Charset charset, int chunk) {
        var framer = new LineFramer(charset, LONGEST);
        ByteBuffer come = ByteBuffer.wrap(bytes).limit(0);
        while (come.limit() < bytes.length) {
            framer.add(come.limit(Math.min(bytes.length, come.limit() + chunk)));
        }
        framer.end(come);
        return Stream.generate(framer::take).takeWhile(Objects::nonNull).toList();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 1_000})
    void anyLineEndingEndsOneLineHoweverTheBytesCome(int chunk) {
        for (Charset charset : List.of(UTF_8, UTF_16, Charset.forName("GB18030"))) {
            assertEquals(
                    List.of(
                            new Line("", 1, true),
                            new Line("水", 2, true),
                            new Line("𠮷", 3, true),
                            new Line("", 4, true),
                            new Line("c", 5, true),
                            new Line("d", 6, false)),
                    lines("\r\n水\r\n𠮷\r\r\nc\nd".getBytes(charset), charset, chunk));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4, 1_000})
    void lineThatIsTooLongIsCutAndCountsAsOne(int chunk) {
        String text = "x".repeat(LONGEST) + "\r\n" + "y".repeat(5 * LONGEST) + "\r\nc\n" + "z".repeat(LONGEST + 1);
        assertEquals(
                List.of(
                        new Line("x".repeat(LONGEST), 1, true),
                        new Line("y".repeat(LONGEST + 1), 2, true),
                        new Line("c", 3, true),
                        new Line("z".repeat(LONGEST + 1), 4, true)),
                lines(text.getBytes(UTF_8), UTF_8, chunk));
    }

    @Test
    void endlessLineIsGivenOutOnceAndBeforeItEnds() {
        var framer = new LineFramer(UTF_8, LONGEST);
        framer.add(UTF_8.encode("x".repeat(LONGEST)));
        assertNull(framer.take());
        framer.add(UTF_8.encode("x"));
        assertEquals(new Line("x".repeat(LONGEST + 1), 1, true), framer.take());
        framer.add(UTF_8.encode("x".repeat(5 * LONGEST)));
        assertNull(framer.take());
    }

    @Test
    void characterThatIsCutShortIsNotDroppedInSilence() {
        assertEquals(List.of(new Line("a\ufffd", 1, false)), lines(new byte[] {'a', (byte) 0xE6}, UTF_8, 1));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 1_000})
    void objectsAfterBlankLinesHaveTheLineOnWhichTheyStart(int chunk) {
        assertEquals(
                List.of(new Line("{\"a\": 1}", 3, true), new Line("{\"b\":2}", 5, true)),
                lines("\n\n[{\"a\":\n1},\n{\"b\":2}]".getBytes(UTF_8), UTF_8, chunk).stream()
                        .filter(line -> !line.text().isEmpty())
                        .toList());
    }
}
