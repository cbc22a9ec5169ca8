package tidemark.explain.why;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tidemark.answer.Wording;
import tidemark.engine.Placement;
import tidemark.explain.trial.Remedy;
import tidemark.text.Durations;

/** What would have kept a lost event, or why nothing should. */
final class LossAdvice {
    /** A wild time that would take more than this to keep is not worth a bound. */
    private static final long LONGEST_REMEDY = Duration.ofDays(1).toMillis();

    private LossAdvice() {}

    static List<String> paragraphs(Wording wording, Placement placement, Explanation.Loss loss) {
        var paragraphs = new ArrayList<String>();
        loss.wild()
                .ifPresent(wild -> paragraphs.add(wording.seeAlso(
                        wording.say(
                                wild.isAhead() ? "why.wildAhead" : "why.wildBehind",
                                wild.steps().nextSetBit(0),
                                Durations.format(wild.distance())),
                        "doctor")));
        List<Remedy> remedies = Stream.of(loss.bound(), loss.lateness())
                .flatMap(Optional::stream)
                .toList();
        if (remedies.isEmpty()
                || (loss.wild().isPresent() && remedies.get(remedies.size() - 1).value() >= LONGEST_REMEDY)) {
            return paragraphs;
        }
        String aim = wording.say(
                placement.isTooLate() && placement.assignments().size() == 1 ? "why.aimKeep" : "why.aimComplete");
        String first = line(wording, remedies.get(0));
        paragraphs.add(
                remedies.size() == 2
                        ? wording.say("why.remedies", aim, line(wording, remedies.get(1)), first)
                        : wording.say(loss.bound().isPresent() ? "why.remedyInSql" : "why.remedy", aim, first));
        if (!remedies.stream().allMatch(Remedy::fits)) {
            paragraphs.add(wording.say("why.noRoom"));
        }
        return paragraphs;
    }

    /** Only what the console would take is given as a line to type. */
    private static String line(Wording wording, Remedy remedy) {
        String value = wording.say(remedy.words());
        return !remedy.fits() ? wording.say("why.unfit", value) : wording.hasPrompt() ? "`set " + value + "`" : value;
    }
}
