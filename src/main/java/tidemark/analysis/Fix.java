package tidemark.analysis;

import java.util.BitSet;
import java.util.function.Consumer;
import tidemark.engine.Input;
import tidemark.engine.Settings;

/** One thing for the user to type. The doctor tries it on the run before it is given. */
public sealed interface Fix {
    Run applyTo(Run run);

    /** Other settings. */
    record Change(Settings before, Settings after) implements Fix {
        static Change of(Run run, Consumer<Settings.Draft> change) {
            return new Change(run.settings(), run.settings().with(change));
        }

        @Override
        public Run applyTo(Run run) {
            return run.under(after);
        }
    }

    record RemoveStep(int step) implements Fix {
        @Override
        public Run applyTo(Run run) {
            return run.without(step);
        }
    }

    /** Takes out every event whose time is wild, which are these. */
    record RemoveWild(BitSet steps) implements Fix {
        @Override
        public Run applyTo(Run run) {
            return run.without(steps);
        }
    }

    record Append(Input input) implements Fix {
        @Override
        public Run applyTo(Run run) {
            return run.plus(input);
        }
    }

    /** A new run, with the key's and the time's columns the other way round. */
    record SwapColumns() implements Fix {
        @Override
        public Run applyTo(Run run) {
            return Run.empty(run.settings(), run.now());
        }
    }
}
