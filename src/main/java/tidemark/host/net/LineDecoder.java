package tidemark.host.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.ByteToMessageDecoder;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tidemark.text.LineFramer;

/** Feeds a connection's bytes to a {@link LineFramer}, and passes on its lines unless they come from a web browser. */
final class LineDecoder extends ByteToMessageDecoder {
    /** The last line, where it has no line break. */
    record UnbrokenLine(String text) {}

    /** Passed on in place of the start of an HTTP request. */
    static final Object HTTP = new Object();

    private static final Pattern REQUEST = Pattern.compile("[A-Z]+ \\S+ HTTP/\\d(\\.\\d)?");
    private static final Pattern REQUEST_START = Pattern.compile("[A-Z]+ /");
    private static final byte TLS_HANDSHAKE = 0x16;
    private static final int BYTE_ORDER_MARK = 0xEFBBBF;

    private final Charset charset;
    private final int maxLength;

    /** Null until the first bytes have told the charset. */
    private @Nullable LineFramer framer;

    private boolean isFirst = true;

    LineDecoder(Charset charset, int maxLength) {
        this.charset = charset;
        this.maxLength = maxLength;
    }

    @Override
    protected void decode(ChannelHandlerContext context, ByteBuf bytes, List<Object> out) {
        if (framer == null) {
            byte first = bytes.getByte(bytes.readerIndex());
            if (first == (byte) (BYTE_ORDER_MARK >> 16) && bytes.readableBytes() < 3) {
                return;
            }
            if (first == TLS_HANDSHAKE) {
                out.add(HTTP);
            }
            framer = new LineFramer(takeCharset(bytes), maxLength);
        }
        ByteBuffer unread = bytes.nioBuffer();
        framer.add(unread);
        bytes.skipBytes(bytes.readableBytes() - unread.remaining());
        passOn(framer, out);
    }

    @Override
    protected void decodeLast(ChannelHandlerContext context, ByteBuf bytes, List<Object> out) {
        if (framer == null) {
            framer = new LineFramer(charset, maxLength);
        }
        framer.end(bytes.readSlice(bytes.readableBytes()).nioBuffer());
        passOn(framer, out);
    }

    /** A sender that starts with UTF-8's byte-order mark has named its encoding, as {@code tidemark send} does. */
    private Charset takeCharset(ByteBuf bytes) {
        if (bytes.readableBytes() < 3 || bytes.getUnsignedMedium(bytes.readerIndex()) != BYTE_ORDER_MARK) {
            return charset;
        }
        bytes.skipBytes(3);
        return UTF_8;
    }

    private void passOn(LineFramer lines, List<Object> out) {
        for (LineFramer.Line line = lines.take(); line != null; line = lines.take()) {
            if (isFirst && isRequest(line.text())) {
                out.add(HTTP);
            } else {
                out.add(line.hasLineBreak() ? line.text() : new UnbrokenLine(line.text()));
            }
            isFirst = isFirst && line.text().isBlank();
        }
    }

    /** A page could hide its "HTTP/1.1" behind an address that is too long for a line. */
    private boolean isRequest(String line) {
        return line.length() > maxLength
                ? REQUEST_START.matcher(line).lookingAt()
                : REQUEST.matcher(line).matches();
    }
}
