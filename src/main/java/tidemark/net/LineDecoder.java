package tidemark.net;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.LineBasedFrameDecoder;
import io.netty.handler.codec.TooLongFrameException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Bytes to lines. It keeps a last line that has no newline, and knows a web browser when it sees one. */
final class LineDecoder extends LineBasedFrameDecoder {
    /** Passed on in place of the lines of an HTTP request. */
    static final Object HTTP = new Object();

    private static final Pattern REQUEST = Pattern.compile("[A-Z]+ \\S+ HTTP/\\d(\\.\\d)?");
    private static final Pattern REQUEST_START = Pattern.compile("[A-Z]+ /");
    private static final byte TLS_HANDSHAKE = 0x16;

    private final Charset charset;
    private final int maxLength;
    private boolean isFirst = true;
    private boolean isSkipping;

    LineDecoder(Charset charset, int maxLength) {
        super(maxLength, true, true);
        this.charset = charset;
        this.maxLength = maxLength;
    }

    @Override
    protected @Nullable Object decode(ChannelHandlerContext context, ByteBuf bytes) throws Exception {
        String start = isFirst
                ? bytes.toString(bytes.readerIndex(), Math.min(16, bytes.readableBytes()), StandardCharsets.ISO_8859_1)
                : "";
        if (!start.isEmpty() && start.charAt(0) == TLS_HANDSHAKE) {
            bytes.skipBytes(bytes.readableBytes());
            return HTTP;
        }
        boolean hasNewline = bytes.bytesBefore((byte) '\n') >= 0;
        try {
            var frame = (ByteBuf) super.decode(context, bytes);
            isSkipping &= !hasNewline;
            if (frame == null) {
                return null;
            }
            String line = frame.toString(charset);
            frame.release();
            return lineOrHttp(line, isFirst && REQUEST.matcher(line).matches());
        } catch (TooLongFrameException tooLong) {
            // A page could hide the "HTTP/1.1" behind a very long address.
            isSkipping = !hasNewline;
            return lineOrHttp(
                    ".".repeat(maxLength + 1), REQUEST_START.matcher(start).lookingAt());
        }
    }

    private Object lineOrHttp(String line, boolean isHttp) {
        isFirst = false;
        return isHttp ? HTTP : line;
    }

    @Override
    protected void decodeLast(ChannelHandlerContext context, ByteBuf bytes, List<Object> out) throws Exception {
        super.decodeLast(context, bytes, out);
        if (bytes.isReadable() && !isSkipping) {
            out.add(bytes.readCharSequence(bytes.readableBytes(), charset).toString());
        }
    }
}
