package tidemark.text;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Cuts bytes into lines as they come, from a file or a socket, with any line ending. If they start as a JSON array, or
 * as objects over several lines, each object is a line.
 */
public final class LineFramer {
    /**
     * One line, without its ending. A text that is too long is cut just past the limit, and so is refused.
     *
     * @param number that of the line on which it starts, from 1
     * @param hasLineBreak only the very last can lack one
     */
    public record Line(String text, int number, boolean hasLineBreak) {}

    private final CharsetDecoder decoder;
    private final int longest;
    private final Queue<Line> lines = new ArrayDeque<>();

    /** The start of a line whose end has not come yet. */
    private final StringBuilder unfinished = new StringBuilder();

    private int lineBreaks;
    private boolean isAfterReturn;
    private boolean isTooLong;

    private boolean mayBeJson = true;
    private @Nullable JsonFramer json;
    private boolean hasObjectOnLine;

    /** Bytes that are not in this charset become U+FFFD. */
    public LineFramer(Charset charset, int longest) {
        this.decoder = charset.newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE);
        this.longest = longest;
    }

    /** The first bytes of a character are left in the buffer, to be given again with the rest of it. */
    public void add(ByteBuffer bytes) {
        add(decode(bytes, false));
    }

    /** These bytes are the last. */
    public void end(ByteBuffer bytes) {
        add(decode(bytes, true));
        if (mayBeJson) {
            begin(false);
        }
        if (json != null) {
            json.end();
            takeObjects(json);
        } else if (!unfinished.isEmpty()) {
            lines.add(new Line(takeUnfinished(), lineBreaks + 1, false));
        }
    }

    private String decode(ByteBuffer bytes, boolean isLast) {
        CharBuffer chars = CharBuffer.allocate((int) Math.ceil(bytes.remaining() * decoder.maxCharsPerByte()));
        decoder.decode(bytes, chars, isLast);
        return chars.flip().toString();
    }

    private void add(String text) {
        if (json != null) {
            addJson(json, text);
        } else if (mayBeJson) {
            JsonFramer.suits(unfinished.append(text)).ifPresent(this::begin);
        } else {
            addLines(text);
        }
    }

    /** Cuts what was held back until it showed whether it is JSON. Blank lines leave that open. */
    private void begin(boolean isJson) {
        String start = takeUnfinished();
        mayBeJson = start.isBlank();
        if (isJson) {
            json = new JsonFramer(longest, lineBreaks + 1);
            addJson(json, start);
        } else {
            addLines(start);
        }
    }

    private void addLines(String given) {
        String text = withNewlinesOnly(given);
        int from = 0;
        for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', from)) {
            endLine(text.substring(from, end));
            from = end + 1;
        }
        goOn(text.substring(from));
    }

    /** The \n of a \r\n may come with the next bytes. */
    private String withNewlinesOnly(String text) {
        String rest = isAfterReturn && text.startsWith("\n") ? text.substring(1) : text;
        if (!text.isEmpty()) {
            isAfterReturn = text.endsWith("\r");
        }
        return rest.indexOf('\r') < 0 ? rest : rest.replace("\r\n", "\n").replace('\r', '\n');
    }

    private void endLine(String lastPart) {
        String text = lastPart;
        if (!unfinished.isEmpty() || lastPart.length() > longest) {
            goOn(lastPart);
            text = takeUnfinished();
        }
        lineBreaks++;
        if (!isTooLong) {
            lines.add(new Line(text, lineBreaks, true));
        }
        isTooLong = false;
    }

    /** A line that is too long is given out at once, since its end may never come. The rest of it is passed over. */
    private void goOn(String part) {
        if (!isTooLong && unfinished.append(part).length() > longest) {
            lines.add(new Line(takeUnfinished().substring(0, longest + 1), lineBreaks + 1, true));
            isTooLong = true;
        }
    }

    private String takeUnfinished() {
        String text = unfinished.toString();
        unfinished.setLength(0);
        return text;
    }

    /** A line on which no object ends is given out as an empty one, for a reader that counts the lines itself. */
    private void addJson(JsonFramer framer, String text) {
        for (int at = 0; at < text.length(); at++) {
            framer.add(text.charAt(at));
            takeObjects(framer);
            if (text.charAt(at) == '\n') {
                lineBreaks++;
                if (!hasObjectOnLine) {
                    lines.add(new Line("", lineBreaks, true));
                }
                hasObjectOnLine = false;
            }
        }
    }

    private void takeObjects(JsonFramer framer) {
        for (JsonFramer.Piece piece = framer.take(); piece != null; piece = framer.take()) {
            lines.add(new Line(piece.text(), piece.line(), true));
            hasObjectOnLine = true;
        }
    }

    /** The next line that is complete, if there is one. */
    public @Nullable Line take() {
        return lines.poll();
    }

    /** Likewise, but it stays the next. */
    public @Nullable Line peek() {
        return lines.peek();
    }

    /** Whether a part of a line has come, and its end has not. */
    public boolean isInLine() {
        return json == null ? !unfinished.isEmpty() : !json.isBetweenPieces();
    }

    /** Lines are to stay lines, however the first one starts. It must be said before the first bytes. */
    public void keepLines() {
        mayBeJson = false;
    }

    public boolean isJson() {
        return json != null;
    }
}
