package tidemark.explain.why;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tidemark.answer.Wording;
import tidemark.engine.Placement;
import tidemark.explain.trial.Remedy;
import tidemark.text.Durations;

/** What would have kept a lost event, or why nothing should. */
final class LossAdvice {
    /** A wild time that would take more than this to keep is not worth a bound. */
    private static final long LONGEST_REMEDY = Duration.ofDays(1).toMillis();

    private LossAdvice() {}

    static List<String> paragraphs(Wording wording, Placement placement, Explanation explanation) {
        var paragraphs = new ArrayList<String>();
        explanation
                .wild()
                .ifPresent(wild -> paragraphs.add(wording.say(
                        wild.isAhead() ? "why.wildAhead" : "why.wildBehind",
                        wild.steps().nextSetBit(0),
                        Durations.format(wild.distance()))));
        Remedy lateness = explanation.lateness().orElse(null);
        if (lateness == null || (explanation.wild().isPresent() && lateness.value() >= LONGEST_REMEDY)) {
            return paragraphs;
        }
        Optional<Remedy> bound = explanation.bound();
        String aim = wording.say(
                placement.isTooLate() && placement.assignments().size() == 1 ? "why.aimKeep" : "why.aimComplete");
        paragraphs.add(wording.say(
                bound.isPresent() ? "why.remedies" : "why.remedy",
                aim,
                line(wording, lateness),
                bound.map(each -> line(wording, each)).orElse("")));
        if (!lateness.fits() || !bound.map(Remedy::fits).orElse(true)) {
            paragraphs.add(wording.say("why.noRoom"));
        }
        return paragraphs;
    }

    /** Only what the console would take is given as a line to type. */
    private static String line(Wording wording, Remedy remedy) {
        String value = remedy.setting().name() + " " + remedy.valueIn(wording);
        return remedy.fits() ? "`set " + value + "`" : wording.say("why.unfit", value);
    }
}
