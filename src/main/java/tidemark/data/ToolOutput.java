package tidemark.data;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a database's client or Kafka's prints around its rows, and gets pasted with them. */
public final class ToolOutput {
    /** In a class of their own, so that they are compiled only if a line needs them. */
    private static final class Patterns {
        static final Pattern INSERT = Pattern.compile(
                "(?is)(?:insert\\s+(?:into|overwrite)\\b.*?(?:\\bvalues\\b|$)|values\\b(?=\\s*(?:\\(|$)))\\s*");
        static final Pattern BORDER =
                Pattern.compile("[+|\\u2500-\\u257f]?[\\s:]*+[-=\\u2500-\\u257f][-=+|:\\s\\u2500-\\u257f]{2,}+");
        static final Pattern FOOTER =
                Pattern.compile("% .*|(?:Processed|Received) a total of .*|\\(?\\d+ rows?(?: in set.*|\\))");
    }

    private ToolOutput() {}

    /** The rows of {@code VALUES (...), (...)}, if a line has several. One that is too long stays whole, to be refused. */
    public static List<String> tuplesIn(String line) {
        if (!mayHaveTuples(line) || line.length() > TextLines.MAX_LENGTH) {
            return List.of(line);
        }
        String rest = withoutInsert(line.strip());
        return rest.startsWith("(") ? List.of(rest.split("(?<=\\)),\\s*(?=\\()")) : List.of(line);
    }

    public static boolean mayHaveTuples(String line) {
        return line.indexOf(')') >= 0;
    }

    /** What follows {@code INSERT INTO … VALUES}, or else the whole text. */
    static String withoutInsert(String text) {
        Matcher insert = Patterns.INSERT.matcher(text);
        return insert.lookingAt() ? text.substring(insert.end()) : text;
    }

    /** The line that a table is drawn with. */
    public static boolean isBorder(String line) {
        return !line.isEmpty()
                && !Character.isLetterOrDigit(line.charAt(0))
                && Patterns.BORDER.matcher(line.strip()).matches()
                && line.matches(".*(---|===|[-:]-?[|+]|─).*");
    }

    /** What a tool says around its rows: how many there were, or where they are to be inserted. */
    public static boolean isRemark(String line) {
        String text = line.strip();
        return Patterns.FOOTER.matcher(text).matches()
                || (!text.isEmpty() && withoutInsert(text).isEmpty());
    }

    /** A drawn table's row of names. */
    public static boolean isHeading(String line) {
        return line.strip().matches("[|│].*")
                && Words.of(line).fields().stream().noneMatch(cell -> cell.matches("\\d.*"));
    }
}
