package tidemark.text;

import java.util.regex.Pattern;

/** What gets pasted in front of a line: a quote mark, a bullet, a list's number, a prompt. */
public final class Margin {
    /** A pattern for one mark of a mail's quote, a list's bullet, code or a comment. */
    public static final String MARK = "[>•`]|[-$+*]\\s|//\\s";

    /** 1. and (1) and 1: and ①. A number and a tab is one only before a row with a comma, and else is that row's key. */
    private static final String NUMBER =
            "\\(?\\d{1,3}(?:\\.[\\s\\u00a0]|\\.(?=`)|[)、）]|: |\\t(?=[^\\t]*,[^\\t]*$))|[①-⑳]|（\\d{1,3}）";

    /** Tidemark's own, another tool's, or the subtask that print() puts first, as in "3> ". */
    private static final String PROMPT = "tidemark>|[\\w:-]{1,30}> ";

    private static final String EMPHASIS = "\\*(?=.*\\*$)";
    private static final String ARROW_KEY = "\\e[\\[O][A-D]";

    /** In a class of its own, so that it is compiled only if a line needs it. */
    private static final class Whole {
        static final Pattern PATTERN = Pattern.compile(
                "(?:(?:" + String.join("|", NUMBER, MARK, EMPHASIS, PROMPT, ARROW_KEY) + ")[\\s\\u00a0]*){1,20}");
    }

    private Margin() {}

    /** The line without its margin, and without the marks at its end that close those of the margin. */
    public static String removedFrom(String line) {
        if (!mayHaveOne(line)) {
            return line;
        }
        var margin = Whole.PATTERN.matcher(line);
        return margin.lookingAt() ? line.substring(margin.end()).replaceFirst("[`*]{1,3}$", "") : line;
    }

    /** Short of a prompt, no margin is letters and digits up to a comma, as the key of nearly every row is. */
    private static boolean mayHaveOne(String line) {
        if (line.indexOf('>') >= 0) {
            return true;
        }
        int at = 0;
        while (at < line.length() && Character.isDigit(line.charAt(at))) {
            at++;
        }
        return at < line.length() && line.charAt(at) != ',' && !Character.isLetter(line.charAt(at));
    }
}
