package tidemark.course.code;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tidemark.engine.EpochUnit;
import tidemark.text.Message;
import tidemark.text.Refusal;
import tidemark.text.Spaces;
import tidemark.text.Text;

/**
 * Reads an answer as a {@code WatermarkStrategy<Event>}, where an {@code Event} has the field {@code long time}, or as
 * the {@code WATERMARK} clause of a table with a timestamp column such as {@code ts}.
 */
public final class StrategyReader {
    private static final Pattern SIGN_OF_JAVA =
            Pattern.compile("(?i)(?:watermarkstrategy|duration|forbounded\\w{0,20}|formonoton\\w{0,20}|nowatermarks"
                    + "|withidleness|withtimestampassigner)\\s*[.。(<]");
    private static final Pattern SIGN_OF_SQL = Pattern.compile("(?i)\\bwatermark\\s+(?:for|ts)\\b|[-+]\\s*interval\\b");
    private static final Pattern GOING_ON = Pattern.compile("(?i)[.。]\\s*[a-z<]|[-+–]\\s*interval\\b");
    private static final Pattern IN_BACKTICKS = Pattern.compile("(?s)(`{1,3})([^`].*)\\1");

    /** The blocks of Unicode that hold the punctuation of input methods and word processors. */
    private static final Pattern LOOK_ALIKE =
            Pattern.compile("[\u00a0\u2000-\u201f\u2192\u2212\u3000-\u3011\uff01-\uff5e]");

    private StrategyReader() {}

    /**
     * Understands an answer whole, or not at all.
     *
     * @param unit what {@code time} counts. The source stamps the events itself only if that is milliseconds
     * @param hasGivens whether the question has named {@code Event} and its time. If not, a strategy for any type will do
     * @param longest an answer that is longer may have been cut on its way here
     * @throws Refusal if the code cannot be judged
     */
    public static WrittenStrategy read(String answer, EpochUnit unit, boolean hasGivens, int longest) {
        String text = Spaces.strip(answer);
        if (Math.max(text.length(), Text.widthOf(text)) > longest) {
            throw Tokens.notJudged(Message.of("code.tooLong", longest));
        }
        checkPunctuation(text);
        Matcher wrapped = IN_BACKTICKS.matcher(text);
        String code = wrapped.matches() ? wrapped.group(2) : text;
        return SIGN_OF_SQL.matcher(code).find()
                ? new SqlReader(Tokens.ofSql(code)).read()
                : new JavaReader(Tokens.ofJava(code), unit, hasGivens).read();
    }

    /** Whether a line is an attempt at a strategy, be it one that can be judged or not. */
    public static boolean isAttempt(String line) {
        String plain = Spaces.plain(line);
        return SIGN_OF_JAVA.matcher(plain).find() || SIGN_OF_SQL.matcher(plain).find();
    }

    /** Whether a line starts as only the rest of some code does: with a further call, or a further interval. */
    public static boolean goesOn(String line) {
        return GOING_ON.matcher(Spaces.strip(Spaces.plain(line))).lookingAt();
    }

    /** The cause that a refusal of {@link #read} names, without what it says to someone who can try again. */
    public static Message causeOf(Refusal notJudged) {
        return (Message) notJudged.reason().arguments().get(0);
    }

    private static void checkPunctuation(String text) {
        Matcher found = LOOK_ALIKE.matcher(text);
        if (!found.find()) {
            return;
        }
        char mark = found.group().charAt(0);
        boolean isInvisible = Spaces.isSpace(mark) || Character.getType(mark) == Character.FORMAT;
        String number = String.format(Locale.ROOT, "U+%04X", (int) mark);
        throw Tokens.notJudged(
                isInvisible
                        ? Message.of("code.oddSpace", number, found.start() + 1)
                        : Message.of("code.oddMark", found.group()));
    }
}
