package tidemark.analysis;

import java.util.function.Consumer;
import tidemark.engine.Input;
import tidemark.engine.Settings;
import tidemark.engine.Step;

/**
 * Settings and a journal: all that is needed to work everything out again.
 *
 * @param start the clock at the first input, from which the ticks are counted
 * @param now how far the clock has gone
 */
public record Run(Settings settings, Journal journal, long start, long now) {
    public static Run empty(Settings settings, long start) {
        return new Run(settings, Journal.empty(), start, start);
    }

    public Run under(Settings other) {
        return new Run(other, journal, start, now);
    }

    public Run changing(Consumer<Settings.Draft> change) {
        return under(settings.with(change));
    }

    /** The run as it stood just before it took one more input than {@code count}. */
    public Run first(int count) {
        return count >= size() ? this : new Run(settings, journal.first(count), start, journal.arrival(count));
    }

    /** The run as if one step had never been typed. Without a wait, all that followed comes that much sooner. */
    public Run without(int step) {
        long saved = journal.input(step - 1) instanceof Input.Wait wait ? wait.duration() : 0;
        Journal rest = journal.first(step - 1);
        for (int index = step; index < size(); index++) {
            rest = rest.plus(journal.input(index), journal.arrival(index) - saved);
        }
        return new Run(settings, rest, rest.isEmpty() ? now - saved : rest.arrival(0), now - saved);
    }

    public int size() {
        return journal.size();
    }

    /** The steps, worked out afresh by a new engine on each pass. */
    public Iterable<Step> steps() {
        return () -> new Fold(this);
    }

    /** One numbered step. */
    public Step step(int number) {
        for (Step step : first(number).steps()) {
            if (step.number() == number) {
                return step;
            }
        }
        throw new IndexOutOfBoundsException(number);
    }
}
