package tidemark.course.question;

import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An event's fate with its reason, which may come after it or before: "dropped, too late" or 迟到了，丢弃. */
final class ReasonedFate {
    private static final Pattern CONCLUSION = Pattern.compile("=>|->|=|→|\\b(?:so|therefore|hence|thus)\\b|所以|因此|于是|故");
    private static final Pattern BREAK =
            Pattern.compile(CONCLUSION.pattern() + "|[,;、。]|[.:]\\s|\\s-\\s|\\b(?:and|but)\\b|但是?|(?<=了)");

    /** Without a word such as "so", only what speaks of these is a reason. */
    private static final Pattern SUBJECT = Pattern.compile(
            "\\b(?:late|(?:allowed)?lateness|time|order|behind|watermark|window)\\b|迟到|晚|准时|按时|乱序|水位线|窗口");

    /** These deny something other than the fate. */
    private static final Pattern DENIED_REASON =
            Pattern.compile("(?:\\bnot|n't) (?:yet |too )?(?:late|behind|fired|closed|complete|over|passed|reached)\\b"
                    + "|\\bno (?:side[- ]?output|watermark|allowedlateness)"
                    + "|(?:没有?|不算?|未)(?:迟到|晚|触发|关闭|结束|到|过|超过|设置|侧输出|水位线)");

    private static final Pattern HEDGE_OR_DENIAL = Pattern.compile(
            "\\b(?:maybe|perhaps|probably|possibly|likely|unlikely|hardly|might|may|could|would|if|unless|whether"
                    + "|either|or|otherwise|unsure|doubt|depends|dunno|idk|wrong|false|no|not|never|neither|nor|cannot)\\b"
                    + "|n't|[?/]|可能|也许|或|大概|好像|似乎|估计|如果|假如|要是|若|除非|否|还是|的话|吗|错|不|没|未|非");

    private ReasonedFate() {}

    /** {@code fateAtStart} reads a fate that only a remark follows. */
    static Optional<Guess> in(String answer, Function<String, Optional<Guess>> fateAtStart) {
        // "Allowed" alone is a fate, and "allowed lateness" is not.
        String text = answer.replace("allowed lateness", "allowedlateness");
        Optional<Guess> first = fateAtStart.apply(text);
        if (first.isEmpty()) {
            return afterReason(text, fateAtStart);
        }
        // "Side output is off, so dropped" only starts like an answer.
        Matcher conclusion = CONCLUSION.matcher(text);
        Optional<Guess> last = conclusion.find() ? fateAtStart.apply(text.substring(conclusion.end())) : first;
        return last.isEmpty() || last.equals(first) ? first : Optional.empty();
    }

    /** The first fate in the text, if it follows a reason and nothing hedges or denies. */
    private static Optional<Guess> afterReason(String text, Function<String, Optional<Guess>> fateAtStart) {
        if (HEDGE_OR_DENIAL.matcher(DENIED_REASON.matcher(text).replaceAll(" ")).find()) {
            return Optional.empty();
        }
        Matcher next = BREAK.matcher(text);
        int start = 0;
        // In "dropped -> accepted" the arrow takes the first back.
        while (next.find()
                && (next.group().matches("=>|->|→")
                        || fateAtStart
                                .apply(text.substring(start, next.start()))
                                .isEmpty())) {
            start = next.end();
        }
        String reason = text.substring(0, start);
        boolean isReason =
                CONCLUSION.matcher(reason).find() || SUBJECT.matcher(reason).find();
        return isReason ? fateAtStart.apply(text.substring(start)) : Optional.empty();
    }
}
