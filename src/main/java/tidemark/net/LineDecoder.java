package tidemark.net;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.ByteToMessageDecoder;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Bytes to lines. Unlike Netty's own decoder it keeps a last line that has no newline, and keeps the place of one that
 * is too long. It also knows a web browser when it sees one.
 */
final class LineDecoder extends ByteToMessageDecoder {
    /** Passed on in place of the lines of an HTTP request. */
    private static final Object HTTP = new Object();

    private static final Pattern REQUEST = Pattern.compile("[A-Z]+ \\S+ HTTP/\\d(\\.\\d)?");
    private static final Pattern REQUEST_START = Pattern.compile("[A-Z]+ /");
    private static final byte TLS_HANDSHAKE = 0x16;

    private Charset charset;
    private final int maxLength;
    private boolean isFirst = true;
    private boolean isSkipping;

    LineDecoder(Charset charset, int maxLength) {
        this.charset = charset;
        this.maxLength = maxLength;
    }

    @Override
    protected void decode(ChannelHandlerContext context, ByteBuf bytes, List<Object> out) {
        int length = bytes.bytesBefore((byte) '\n');
        if (isSkipping) {
            bytes.skipBytes(length < 0 ? bytes.readableBytes() : length + 1);
            isSkipping = length < 0;
        } else if (isFirst && bytes.getByte(bytes.readerIndex()) == TLS_HANDSHAKE) {
            skipLine(bytes, HTTP, out);
        } else if ((length < 0 ? bytes.readableBytes() : length) > maxLength) {
            // A page could hide its "HTTP/1.1" behind a very long address.
            boolean isHttp = isFirst
                    && REQUEST_START
                            .matcher(bytes.toString(bytes.readerIndex(), 16, ISO_8859_1))
                            .lookingAt();
            skipLine(bytes, isHttp ? HTTP : ".".repeat(maxLength + 1), out);
        } else if (length >= 0) {
            line(bytes, length, out);
            bytes.skipBytes(1);
        }
    }

    @Override
    protected void decodeLast(ChannelHandlerContext context, ByteBuf bytes, List<Object> out) {
        if (bytes.isReadable() && !isSkipping) {
            line(bytes, bytes.readableBytes(), out);
        }
    }

    private void line(ByteBuf bytes, int length, List<Object> out) {
        // A sender that starts with UTF-8's byte-order mark has named its encoding, as "tidemark send" does.
        if (isFirst && length >= 3 && bytes.getUnsignedMedium(bytes.readerIndex()) == 0xEFBBBF) {
            charset = UTF_8;
        }
        String text = bytes.readCharSequence(length, charset).toString();
        for (String line : text.indexOf('\r') < 0 ? List.of(text) : text.lines().toList()) {
            out.add(isFirst && REQUEST.matcher(line).matches() ? HTTP : line);
            isFirst = false;
        }
    }

    private void skipLine(ByteBuf bytes, Object standIn, List<Object> out) {
        bytes.skipBytes(1);
        isFirst = false;
        isSkipping = true;
        out.add(standIn);
    }
}
