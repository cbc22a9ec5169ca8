package tidemark.host.net;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.ByteToMessageDecoder;
import io.netty.util.CharsetUtil;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tidemark.text.JsonFramer;

/**
 * Bytes to lines. Unlike Netty's own decoder it keeps a last line that has no newline, and keeps the place of one that
 * is too long. It also knows a web browser when it sees one.
 */
final class LineDecoder extends ByteToMessageDecoder {
    /** The last line, where it has no line break. */
    record UnbrokenLine(String text) {}

    /** Passed on in place of the lines of an HTTP request. */
    private static final Object HTTP = new Object();

    private static final Pattern REQUEST = Pattern.compile("[A-Z]+ \\S+ HTTP/\\d(\\.\\d)?");
    private static final Pattern REQUEST_START = Pattern.compile("[A-Z]+ /");
    private static final byte TLS_HANDSHAKE = 0x16;

    private Charset charset;
    private final int maxLength;
    private boolean isFirst = true;
    private boolean isSkipping;
    private @Nullable JsonFramer json;
    private boolean hasObjectOnLine;

    LineDecoder(Charset charset, int maxLength) {
        this.charset = charset;
        this.maxLength = maxLength;
    }

    @Override
    protected void decode(ChannelHandlerContext context, ByteBuf bytes, List<Object> out) {
        if (isFirst && !readStart(bytes)) {
            return;
        }
        int length = bytes.bytesBefore((byte) '\n');
        if (json != null) {
            objects(json, bytes, out);
        } else if (isSkipping) {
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
        if (json != null) {
            json.end();
            passOnPieces(json, out);
        } else if (bytes.isReadable() && !isSkipping) {
            boolean hasLineBreak = bytes.getByte(bytes.writerIndex() - 1) == '\r';
            line(bytes, bytes.readableBytes(), out);
            if (!hasLineBreak && out.get(out.size() - 1) instanceof String last) {
                out.set(out.size() - 1, new UnbrokenLine(last));
            }
        }
    }

    /** Returns whether enough has come to tell how the rest is to be cut. */
    private boolean readStart(ByteBuf bytes) {
        // A sender that starts with UTF-8's byte-order mark has named its encoding, as "tidemark send" does.
        if (bytes.readableBytes() >= 3 && bytes.getUnsignedMedium(bytes.readerIndex()) == 0xEFBBBF) {
            charset = UTF_8;
            bytes.skipBytes(3);
        }
        Optional<Boolean> isJson = JsonFramer.suits(bytes.toString(ISO_8859_1));
        if (isJson.orElse(false)) {
            json = new JsonFramer(maxLength);
            isFirst = false;
        }
        return isJson.isPresent();
    }

    /** A line on which no object ends is passed on as a blank one, so that lines count as in the sender's file. */
    private void objects(JsonFramer framer, ByteBuf bytes, List<Object> out) {
        ByteBuffer encoded = bytes.nioBuffer();
        CharBuffer chars = CharBuffer.allocate(encoded.remaining());
        CharsetUtil.decoder(charset).decode(encoded, chars, false);
        bytes.skipBytes(bytes.readableBytes() - encoded.remaining());
        for (int at = 0; at < chars.position(); at++) {
            framer.add(chars.get(at));
            passOnPieces(framer, out);
            if (chars.get(at) == '\n') {
                if (!hasObjectOnLine) {
                    out.add("");
                }
                hasObjectOnLine = false;
            }
        }
    }

    private void passOnPieces(JsonFramer framer, List<Object> out) {
        for (JsonFramer.Piece piece = framer.take(); piece != null; piece = framer.take()) {
            out.add(piece.text());
            hasObjectOnLine = true;
        }
    }

    private void line(ByteBuf bytes, int length, List<Object> out) {
        String text = bytes.readCharSequence(length, charset).toString();
        for (String line : text.indexOf('\r') < 0 ? List.of(text) : text.lines().toList()) {
            out.add(isFirst && REQUEST.matcher(line).matches() ? HTTP : line);
            isFirst &= line.isBlank();
        }
    }

    private void skipLine(ByteBuf bytes, Object standIn, List<Object> out) {
        bytes.skipBytes(1);
        isFirst = false;
        isSkipping = true;
        out.add(standIn);
    }
}
