package tidemark.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Prose in which whatever stands between backticks is code. A backtick inside a word, or in an event's key, stays. */
public final class MarkedText {
    private static final Pattern CODE = Pattern.compile("(?<![A-Za-z0-9_])`(\\S.{0,400}?)`(?![A-Za-z0-9_`]|,\\d)");

    private MarkedText() {}

    /** Prose and code by turns, without the backticks. The first part is prose, and may be empty. */
    public static List<String> parts(String text) {
        var parts = new ArrayList<String>();
        Matcher code = CODE.matcher(text);
        int from = 0;
        while (code.find()) {
            parts.add(text.substring(from, code.start()));
            parts.add(code.group(1));
            from = code.end();
        }
        parts.add(text.substring(from));
        return parts;
    }

    /** The same parts, for a page. */
    public static List<String> printableParts(String text) {
        return parts(text).stream().map(Text::printable).toList();
    }

    public static String withoutMarks(String text) {
        return String.join("", parts(text));
    }

    /** Cuts it wherever the separator stands outside code. */
    public static List<String> split(String text, String separator) {
        var pieces = new ArrayList<String>();
        Matcher cut =
                Pattern.compile(CODE.pattern() + "|" + Pattern.quote(separator)).matcher(text);
        int from = 0;
        while (cut.find()) {
            if (cut.group(1) == null) {
                pieces.add(text.substring(from, cut.start()));
                from = cut.end();
            }
        }
        pieces.add(text.substring(from));
        return pieces;
    }
}
