package tidemark.course.question;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** How someone has done in one lesson or round. Only the first try at each question counts. */
public final class Score {
    private final Map<Integer, Boolean> firstTries = new TreeMap<>();

    /** Reads what {@link #toString} has written. */
    public static Score parse(String text) {
        var score = new Score();
        Matcher each = Pattern.compile("(\\d{1,9})([-+])").matcher(text);
        while (each.find()) {
            score.firstTries.put(Integer.parseInt(each.group(1)), each.group(2).equals("+"));
        }
        return score;
    }

    public void add(int question, Quiz.Outcome outcome) {
        outcome.mark().ifPresent(mark -> firstTries.putIfAbsent(question, mark.isRight()));
    }

    /** These tries were made before any of its own, and so take their places. */
    public void takeEarlier(Score earlier) {
        firstTries.putAll(earlier.firstTries);
    }

    /** Whether each was right, by the question's number. */
    public Map<Integer, Boolean> firstTries() {
        return Collections.unmodifiableMap(firstTries);
    }

    public int right() {
        return Collections.frequency(firstTries.values(), true);
    }

    public int answered() {
        return firstTries.size();
    }

    /** {@code 2+ 4-} */
    @Override
    public String toString() {
        return firstTries.entrySet().stream()
                .map(each -> each.getKey() + (each.getValue() ? "+" : "-"))
                .collect(Collectors.joining(" "));
    }
}
