package tidemark.course.question;

import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells a list of answers, such as "yes; no" or "10:00:01, 10:00:02", from one answer and a remark. */
final class SecondAnswer {
    /** A space alone parts two values, but not the words of "nothing fires". */
    private static final Pattern BETWEEN =
            Pattern.compile("(?:\\s*(?:[,;、。&和与及或]|\\.\\s|(?:and|or|also|maybe)\\b))+\\s*|\\s+(?=[\\d\\[:不])");

    private static final Pattern END = Pattern.compile("[,;、。&和与及!?]|\\.(?!\\d)|\\s(?:and|because|[(\\d])|因为|$");
    private static final int LONGEST = 80;

    private SecondAnswer() {}

    /** Whether what follows an answer starts with a whole other one. "No, nothing" only says the same again. */
    static boolean follows(String answer, String remark, Function<String, Optional<Guess>> readWhole) {
        Matcher between = BETWEEN.matcher(remark);
        Guess first = between.lookingAt() ? readWhole.apply(answer).orElse(null) : null;
        if (first == null) {
            return false;
        }
        String rest = remark.substring(between.end());
        Matcher end = END.matcher(rest);
        Optional<Guess> longest = Optional.empty();
        while (end.find() && end.start() <= LONGEST) {
            Optional<Guess> read =
                    readWhole.apply(rest.substring(0, end.start()).strip());
            if (read.isPresent()) {
                longest = read;
            }
        }
        return longest.filter(second -> !second.means(first) && !first.means(second))
                .isPresent();
    }
}
