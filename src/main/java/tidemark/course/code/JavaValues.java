package tidemark.course.code;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import tidemark.engine.limit.Limits;
import tidemark.text.Message;

/**
 * Reads the names, numbers and durations of Java.
 *
 * <pre>
 * duration = ["java.time."] "Duration." ("ZERO" | "ofSeconds(" product ")" | "ofMillis(" product ")" | ...)
 * product  = integer {"*" integer}
 * </pre>
 */
final class JavaValues {
    private static final Pattern NAME = Pattern.compile("[a-zA-Z$][\\w$]*|_[\\w$]+");
    private static final Pattern KEYWORD = Pattern.compile(
            "abstract|assert|boolean|break|byte|case|catch|char|class|const|continue|default|do|double|else|enum"
                    + "|extends|false|final|finally|float|for|goto|if|implements|import|instanceof|int|interface|long"
                    + "|native|new|null|package|private|protected|public|return|short|static|strictfp|super|switch"
                    + "|synchronized|this|throw|throws|transient|true|try|void|volatile|while");

    /** A variable of such a name would hide the class or the package. */
    private static final Set<String> IN_USE = Set.of("WatermarkStrategy", "Duration", "java", "org");

    private static final Pattern OF_ANY_OBJECT =
            Pattern.compile("equals|hashCode|toString|getClass|notify|notifyAll|wait");

    /** With a 0 in front it would be octal. */
    private static final Pattern INTEGER = Pattern.compile("(?:0|[1-9](?:[\\d_]*\\d)?)[lL]?");

    private static final Pattern DECIMAL = Pattern.compile("\\d+\\.\\d+");
    private static final int MOST_DIGITS = 18;
    private static final Map<String, Long> MILLIS = Map.of(
            "ofMillis", 1L, "ofSeconds", 1_000L, "ofMinutes", 60_000L, "ofHours", 3_600_000L, "ofDays", 86_400_000L);
    private static final Set<String> OTHER_FACTORIES = Set.of("of", "ofNanos", "from", "parse", "between");

    private final Tokens tokens;
    private final Set<String> names = new HashSet<>(IN_USE);

    JavaValues(Tokens tokens) {
        this.tokens = tokens;
    }

    /** The name of a variable or a parameter that is being declared. */
    String newName() {
        if (KEYWORD.matcher(tokens.peek()).matches() || !names.add(tokens.peek())) {
            throw tokens.notUnderstood();
        }
        return tokens.next(NAME);
    }

    /** In milliseconds. Of one with a flaw, the length means nothing. */
    long duration() {
        if (tokens.take("Duration .") || tokens.take("java . time . Duration .")) {
            return tokens.take("ZERO") ? 0 : factoryCall();
        }
        if (tokens.take("Time .")) {
            tokens.note(Flaw.TIME_FOR_DURATION);
            skipCallOtherThan(Set.of());
            return 0;
        }
        tokens.note(Flaw.NUMBER_FOR_DURATION);
        return product();
    }

    private long factoryCall() {
        Long millis = MILLIS.get(tokens.peek());
        if (millis == null) {
            tokens.note(Flaw.NO_SUCH_DURATION);
            skipCallOtherThan(OTHER_FACTORIES);
            return 0;
        }
        tokens.next();
        tokens.expect("(");
        long count = 0;
        if (DECIMAL.matcher(tokens.peek()).matches()) {
            tokens.note(Flaw.FRACTION);
            tokens.next();
        } else {
            count = product();
        }
        tokens.expect(")");
        return times(count, millis, Limits.DURATION);
    }

    /** Until a {@code long} takes part, Java multiplies in 32 bits. */
    long product() {
        long product = 1;
        long limit = Integer.MAX_VALUE;
        do {
            if (isLong(tokens.peek())) {
                limit = Limits.DURATION;
            }
            product = times(product, integer(), limit);
        } while (isInteger(tokens.peek(1)) && tokens.take("*"));
        return product;
    }

    long integer() {
        String literal = tokens.next(INTEGER);
        String digits = literal.replaceAll("\\D", "");
        boolean fits =
                digits.length() <= MOST_DIGITS && (isLong(literal) || Long.parseLong(digits) <= Integer.MAX_VALUE);
        if (!fits) {
            throw Tokens.notJudged(Message.of("code.tooLarge"));
        }
        return Long.parseLong(digits);
    }

    static boolean isInteger(String token) {
        return INTEGER.matcher(token).matches();
    }

    private static boolean isLong(String literal) {
        return literal.endsWith("L") || literal.endsWith("l");
    }

    static long times(long one, long other, long limit) {
        if (other != 0 && one > limit / other) {
            throw Tokens.notJudged(Message.of("code.tooLarge"));
        }
        return one * other;
    }

    /** Passes over a call that cannot compile. One of these methods might, and so is not judged. */
    void skipCallOtherThan(Set<String> methods) {
        if (methods.contains(tokens.peek())
                || OF_ANY_OBJECT.matcher(tokens.peek()).matches()
                || !tokens.peek(1).equals("(")) {
            throw tokens.notUnderstood();
        }
        tokens.next(NAME);
        int depth = 0;
        do {
            String token = tokens.next();
            if (token.equals("(")) {
                depth++;
            } else if (token.equals(")")) {
                depth--;
            }
        } while (depth > 0);
    }
}
