package tidemark.script;

import java.util.regex.Pattern;
import tidemark.text.Spelling;

/** Count windows and evictors. Courses teach them beside time windows, so people ask for them, but Tidemark has neither. */
public final class LeftOut {
    private static final String COUNT_WINDOW = "(tumbling|sliding)?count(windows?(all)?)?|计数窗口";
    private static final String SIZE_IN_EVENTS = "\\d+((event|element|record|row)s?|条)";
    private static final String EVICTOR = "(count|time|delta)?evictors?|驱逐器|移除器";

    /** Arguments may follow, but no more letters: {@code count trigger} is something that Tidemark has. */
    private static final Pattern NAME =
            Pattern.compile("\\.?(" + String.join("|", COUNT_WINDOW, SIZE_IN_EVENTS, EVICTOR) + ")([^a-z].*)?");

    private LeftOut() {}

    /** As by {@code count 5}, {@code countWindow(5)}, {@code 5 events} or {@code CountEvictor.of(3)}. */
    public static boolean isNamedBy(String text) {
        return NAME.matcher(Spelling.normalize(text)).matches();
    }
}
