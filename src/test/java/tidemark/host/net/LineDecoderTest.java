package tidemark.host.net;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import java.nio.charset.Charset;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineDecoderTest {
    /** The bytes arrive so many at a time. */
    private static List<Object> lines(String text, Charset charset, int chunk) {
        var channel = new EmbeddedChannel(new LineDecoder(charset, 100));
        byte[] bytes = text.getBytes(charset);
        for (int at = 0; at < bytes.length; at += chunk) {
            channel.writeInbound(Unpooled.wrappedBuffer(bytes, at, Math.min(chunk, bytes.length - at)));
        }
        channel.finish();
        return List.copyOf(channel.inboundMessages());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7, 1_000})
    void jsonArrayGivesEachObjectOnTheLineWhereItEnds(int chunk) {
        String array = "\ufeff[\r\n {\"key\":\"张}\\\"\",\n\"ts\":1},\n{\"key\":\"b\"}\n]\nend\na,1000";
        assertEquals(
                List.of("", "", "{\"key\":\"张}\\\"\", \"ts\":1}", "{\"key\":\"b\"}", "", "end ", "a,1000"),
                lines(array, UTF_8, chunk));
    }

    /** In GBK the second byte of this key is a backslash. */
    @Test
    void arrayOnOneLineMayBeLongerThanALine() {
        String object = "{\"key\":\"誠\",\"ts\":1}";
        List<String> objects = Collections.nCopies(50, object);
        assertEquals(objects, lines("[" + String.join(",", objects) + "]", Charset.forName("GBK"), 3));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\n", "[{\"key\":\"a\",\"time\":1\n", "[{\"key\":\"a\n", "\n[{\"key\":\"a\"}]\n"})
    void slipOnTheFirstLineLeavesTheRest(String slip) {
        List<Object> lines = lines(slip + "0001,2000\n", UTF_8, 1);
        assertEquals("0001,2000", lines.get(lines.size() - 1).toString().strip());
    }

    @Test
    void objectThatIsCutShortOrTooLongIsPassedOnToBeRefused() {
        List<Object> lines = lines("[{\"key\":\"" + "x".repeat(200) + "\"},{\"key\":", UTF_8, 16);
        assertEquals(101, lines.get(0).toString().length());
        assertEquals("{\"key\":", lines.get(1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"[", "{", "[a],1000", "{\"key\":\"a\",\"time\":1}"})
    void otherBracketsStayLines(String line) {
        assertEquals(List.of(new LineDecoder.UnbrokenLine(line)), lines(line, UTF_8, 1));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 1_000})
    void browserIsKnownByItsFirstLine(int chunk) {
        for (String start : List.of("POST / HTTP/1.1", "\r\nGET / HTTP/1.0", "GET /" + "x".repeat(200), "\u0016\3\1")) {
            List<Object> lines = lines(start + "\r\na,1\n", UTF_8, chunk);
            assertEquals(LineDecoder.HTTP, lines.get(start.startsWith("\r") ? 1 : 0));
        }
        assertEquals(List.of("a,1", "GET / HTTP/1.1"), lines("a,1\nGET / HTTP/1.1\n", UTF_8, chunk));
    }

    @Test
    void blankFirstLineIsNotHeldBack() {
        var channel = new EmbeddedChannel(new LineDecoder(UTF_8, 100));
        channel.writeInbound(Unpooled.copiedBuffer("\n", UTF_8));
        assertEquals("", channel.readInbound());
    }
}
