package tidemark.explain.doctor;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tidemark.answer.Wording;
import tidemark.engine.Step;
import tidemark.explain.trial.Trial;
import tidemark.run.CurrentRun;
import tidemark.run.RunListener;

/** Watches the run for the traps that are plain to see, and has one line to say about each, once in a run. */
public final class Hints implements RunListener {
    private final CurrentRun current;
    private final Set<Class<?>> said = new HashSet<>();

    /** Null until someone wants a hint about this run. */
    private @Nullable Symptoms symptoms;

    public Hints(CurrentRun current) {
        this.current = current;
    }

    @Override
    public void onAppended(Step step) {
        if (symptoms != null) {
            symptoms.add(step);
        }
    }

    @Override
    public void onReplaced(Replacement replacement) {
        if (replacement.cause() != Cause.LINE_FORMAT) {
            symptoms = null;
        }
        if (replacement.cause() == Cause.NEW_RUN || replacement.cause() == Cause.RESTART) {
            said.clear();
        }
    }

    /** A hint that has not been given yet. */
    public Optional<String> next(Wording wording) {
        Finding finding = finding().orElse(null);
        return finding != null && said.add(finding.getClass()) ? words(finding, wording) : Optional.empty();
    }

    /** The hint, given before or not, unless it is about a partition that holds the others back. */
    public Optional<String> besidesStalls(Wording wording) {
        return finding()
                .filter(finding -> !(finding instanceof PartitionTraps.Stalled))
                .flatMap(finding -> words(finding, wording));
    }

    private Optional<Finding> finding() {
        if (symptoms == null) {
            symptoms = new Symptoms(current.settings());
            Trial.ofWatermarks(current.run()).forEachRemaining(symptoms::add);
        }
        return symptoms.hint(current.replay());
    }

    private static Optional<String> words(Finding finding, Wording wording) {
        return finding.reports(wording, step -> step).get(0).hint().map(wording.messages()::say);
    }
}
