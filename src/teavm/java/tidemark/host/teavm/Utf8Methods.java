package tidemark.host.teavm;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import org.teavm.jso.JSBody;

/** The browser's UTF-8. TeaVM's can stop short of the end of a text, where a character lies across its buffer's edge. */
final class Utf8Methods {
    private Utf8Methods() {}

    /** TeaVM's says a half. */
    @Supplies("java.nio.charset.CharsetDecoder")
    static float maxCharsPerByte(CharsetDecoder decoder) {
        return 1;
    }

    /** The first bytes of a last character stay, to come again with the rest of it. */
    @Supplies("java.nio.charset.impl.UTF8Decoder")
    static CoderResult decodeLoop(Object decoder, ByteBuffer in, CharBuffer out) {
        byte[] bytes = new byte[in.remaining()];
        in.duplicate().get(bytes);
        int whole = endOfWholeCharacters(bytes);
        String text = decoded(bytes, whole);
        if (text.length() > out.remaining()) {
            return CoderResult.OVERFLOW;
        }
        out.put(text.toCharArray());
        in.position(in.position() + whole);
        return CoderResult.UNDERFLOW;
    }

    /** A character's first byte starts with as many ones as it has bytes, if it has several. */
    private static int endOfWholeCharacters(byte[] bytes) {
        for (int at = Math.max(0, bytes.length - 3); at < bytes.length; at++) {
            if (Integer.numberOfLeadingZeros(~(bytes[at] << 24)) > bytes.length - at) {
                return at;
            }
        }
        return bytes.length;
    }

    @JSBody(
            params = {"bytes", "end"},
            script = "return new TextDecoder('utf-8', {ignoreBOM: true}).decode(bytes.subarray(0, end));")
    private static native String decoded(byte[] bytes, int end);

    @Supplies("java.lang.String")
    static byte[] getBytes(String text, Charset charset) {
        if (!charset.equals(StandardCharsets.UTF_8)) {
            throw new UnsupportedOperationException(charset.name());
        }
        return encoded(text);
    }

    @JSBody(params = "text", script = "return new Int8Array(new TextEncoder().encode(text));")
    private static native byte[] encoded(String text);
}
