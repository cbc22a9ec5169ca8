package tidemark.text;

import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jline.utils.WCWidth;
import org.jspecify.annotations.Nullable;

/** One line of output. Whatever is added to it stays text: a control character is spelled out. */
public final class Text {
    private static final int USUAL_LENGTH = 96;

    private record Span(
            int from, int to, Style style, @Nullable Span before) {}

    private final StringBuilder chars;
    private @Nullable Span lastSpan;
    private int width;
    private boolean isUnfinished;

    public Text() {
        this(USUAL_LENGTH);
    }

    private Text(int capacity) {
        chars = new StringBuilder(capacity);
    }

    /** Many plain lines as one piece, which takes less memory and is shown at one go. */
    public static Text ofLines(List<Text> lines) {
        var all = new Text(
                lines.stream().mapToInt(line -> line.chars.length() + 1).sum());
        lines.forEach(line -> all.chars.append(line.chars).append(line.ending()));
        return all.unfinished();
    }

    public static Text of(String text) {
        return new Text(text.length()).add(text);
    }

    public static Text of(String text, Style style) {
        return new Text().add(text, style);
    }

    public Text add(String text) {
        return add(text, Style.PLAIN);
    }

    public Text add(String text, Style style) {
        return isPrintableAscii(text)
                ? append(text, text.length(), style)
                : append(printable(text), widthOf(text), style);
    }

    /** Adds a cell as {@link #tab} places it, unless it would then end beyond a limit. */
    public boolean addIfFits(int column, String cell, Style style, int limit) {
        boolean ascii = isPrintableAscii(cell);
        int columns = ascii ? cell.length() : widthOf(cell);
        boolean fits = Math.max(column, width + 2) + columns <= limit;
        if (fits) {
            tab(column).append(ascii ? cell : printable(cell), columns, style);
        }
        return fits;
    }

    private Text append(String shown, int columns, Style style) {
        if (style != Style.PLAIN) {
            lastSpan = new Span(chars.length(), chars.length() + shown.length(), style, lastSpan);
        }
        chars.append(shown);
        width += columns;
        return this;
    }

    /** Adds spaces up to a column. */
    public Text padTo(int column) {
        for (; width < column; width++) {
            chars.append(' ');
        }
        return this;
    }

    /** Moves to a column, or two spaces on if the text has already run past it. */
    public Text tab(int column) {
        return padTo(Math.max(column, width + 2));
    }

    /** Marks it as only a part of a line, for one that is too long to hold. The next text goes on where it ends. */
    public Text unfinished() {
        isUnfinished = true;
        return this;
    }

    /** What follows it in the output. */
    public String ending() {
        return isUnfinished ? "" : "\n";
    }

    public int length() {
        return chars.length();
    }

    public int width() {
        return width;
    }

    public String render(boolean colour) {
        StringBuilder painted = colour ? new StringBuilder(chars) : chars;
        for (Span span = lastSpan; colour && span != null; span = span.before()) {
            painted.replace(span.from(), span.to(), span.style().paint(chars.substring(span.from(), span.to())));
        }
        return painted.toString();
    }

    @Override
    public String toString() {
        return render(false);
    }

    /** The columns that this takes in a terminal: two for a Chinese character. */
    public static int widthOf(String text) {
        IntUnaryOperator columns = c -> Math.max(0, WCWidth.wcwidth(c));
        return isPrintableAscii(text)
                ? text.length()
                : printable(text).codePoints().map(columns).sum();
    }

    /** Spells out what could move the cursor, change colours or reorder the line. */
    public static String printable(String text) {
        if (isPrintableAscii(text)) {
            return text;
        }
        var shown = new StringBuilder();
        for (int at = 0; at < text.length(); ) {
            int c = text.codePointAt(at);
            at += Character.charCount(c);
            boolean reorders = (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
            boolean isNoCharacter = Character.getType(c) == Character.SURROGATE || c == 0xfffe || c == 0xffff;
            if (Character.isISOControl(c) || reorders || isNoCharacter) {
                shown.append(String.format("\\u%04x", c));
            } else {
                shown.appendCodePoint(c);
            }
        }
        return shown.toString();
    }

    /** The start of a text, if all of it is wider than this. */
    public static String clip(String text, int width) {
        if (widthOf(text) <= width) {
            return text;
        }
        String start =
                text.substring(0, text.offsetByCodePoints(0, Math.min(width, text.codePointCount(0, text.length()))));
        while (!start.isEmpty() && widthOf(start) > width - 1) {
            start = start.substring(0, start.offsetByCodePoints(start.length(), -1));
        }
        return start + "…";
    }

    /** Long keys often differ only at the end. */
    public static String clipMiddle(String text, int width) {
        if (widthOf(text) <= width || text.codePointCount(0, text.length()) < 4) {
            return clip(text, width);
        }
        String end = text.substring(text.offsetByCodePoints(text.length(), -3));
        return clip(text, Math.max(2, width - widthOf(end))) + end;
    }

    private static boolean isPrintableAscii(String text) {
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c < ' ' || c > '~') {
                return false;
            }
        }
        return true;
    }
}
