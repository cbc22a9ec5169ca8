package tidemark.host.teavm.regex;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** As much of the JDK's as the core uses. */
public final class Pattern {
    private static final int MOST_KEPT = 1_000;

    /** {@code String.matches} and {@code split} ask for the same ones again and again. */
    private static final Map<String, Pattern> KEPT = new HashMap<>();

    private final Parser.Parsed parsed;
    private final String text;

    private Pattern(String text) {
        this.text = text;
        this.parsed = Parser.parse(text);
    }

    public static Pattern compile(String text) {
        if (KEPT.size() == MOST_KEPT) {
            KEPT.clear();
        }
        return KEPT.computeIfAbsent(text, Pattern::new);
    }

    public static Pattern compile(String text, int flags) {
        if (flags != java.util.regex.Pattern.DOTALL) {
            throw new IllegalArgumentException("Write the flags in the pattern, as in (?i)");
        }
        return compile("(?s)" + text);
    }

    public static boolean matches(String pattern, CharSequence text) {
        return compile(pattern).matcher(text).matches();
    }

    public static String quote(String text) {
        return "\\Q" + text.replace("\\E", "\\E\\\\E\\Q") + "\\E";
    }

    public String pattern() {
        return text;
    }

    public Matcher matcher(CharSequence input) {
        return new Matcher(parsed, input);
    }

    public Predicate<String> asMatchPredicate() {
        return input -> matcher(input).matches();
    }

    public Stream<String> splitAsStream(CharSequence input) {
        return Stream.of(split(input));
    }

    public String[] split(CharSequence input) {
        return split(input, 0);
    }

    /** A limit above 0 is the most pieces. With 0, empty pieces at the end are left out. */
    public String[] split(CharSequence input, int limit) {
        String whole = input.toString();
        var pieces = new ArrayList<String>();
        int start = 0;
        for (Matcher gap = matcher(whole); pieces.size() + 1 != limit && gap.find(); start = gap.end()) {
            if (gap.end() > 0) {
                pieces.add(whole.substring(start, gap.start()));
            }
        }
        pieces.add(whole.substring(start));
        while (limit == 0
                && start > 0
                && !pieces.isEmpty()
                && pieces.get(pieces.size() - 1).isEmpty()) {
            pieces.remove(pieces.size() - 1);
        }
        return pieces.toArray(new String[0]);
    }
}
