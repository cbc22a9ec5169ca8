package tidemark.screen;

import java.util.Optional;
import tidemark.answer.Wording;

/** Whoever watches the run for traps, as the table sees them. */
public interface HintSource {
    /** A quick no for the millions of steps that show no symptom. */
    boolean mayHaveHint();

    /** A hint that has not been given yet. */
    Optional<String> next(Wording wording);
}
