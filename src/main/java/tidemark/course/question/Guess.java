package tidemark.course.question;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import tidemark.course.code.Flaw;
import tidemark.engine.Placement;
import tidemark.engine.window.TimeWindow;

/**
 * An answer to a question, right or wrong. Its kind says what the value is: 1 for yes, a fate, a time or a duration.
 *
 * @param end a window's, if that was given beside its start
 * @param flaw what makes a strategy wrong, whatever was asked for
 */
public record Guess(long value, OptionalLong end, Optional<Flaw> flaw) implements Comparable<Guess> {
    static final Guess YES = of(1);
    static final Guess NO = of(0);
    static final List<Placement.Fate> FATES =
            List.of(Placement.Fate.ACCEPTED, Placement.Fate.DROPPED, Placement.Fate.SIDE_OUTPUT);

    private static final Comparator<Guess> ORDER = Comparator.comparingLong(Guess::value)
            .thenComparingLong(guess -> guess.end.orElse(0))
            .thenComparing(guess -> guess.flaw.map(Flaw::name).orElse(""));

    Guess(long value, OptionalLong end) {
        this(value, end, Optional.empty());
    }

    static Guess of(Flaw flaw) {
        return new Guess(0, OptionalLong.empty(), Optional.of(flaw));
    }

    static Guess of(long value) {
        return new Guess(value, OptionalLong.empty());
    }

    static Guess of(Placement.Fate fate) {
        return of(FATES.indexOf(fate));
    }

    static Guess of(TimeWindow window) {
        return new Guess(window.start(), OptionalLong.of(window.end()));
    }

    Placement.Fate fate() {
        return FATES.get((int) value);
    }

    /** A window's start stands for the window. */
    boolean means(Guess whole) {
        return value == whole.value && (end.isEmpty() || end.equals(whole.end)) && flaw.equals(whole.flaw);
    }

    Guess plus(long millis) {
        return new Guess(value + millis, end.isEmpty() ? end : OptionalLong.of(end.getAsLong() + millis));
    }

    @Override
    public int compareTo(Guess other) {
        return ORDER.compare(this, other);
    }
}
