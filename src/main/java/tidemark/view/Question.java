package tidemark.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tidemark.analysis.Explanation;
import tidemark.engine.Placement;
import tidemark.engine.Step;
import tidemark.engine.WindowState;

/** What a class is asked to predict about the next input. The answer comes from the step, never from the script. */
public enum Question {
    FIRES,
    FATE,
    WATERMARK;

    public static Optional<Question> named(String word) {
        return Stream.of(values())
                .filter(each -> each.name().equalsIgnoreCase(word))
                .findFirst();
    }

    /** The answer in a few words, and then its reasons. */
    public List<String> answer(Look look, Explanation explanation, Optional<WindowState> oldestOpen) {
        Step step = explanation.step();
        Placement placement = step.placement();
        var lines = new ArrayList<String>();
        if (this == FATE && placement != null) {
            lines.add(look.say("lesson.answer.fate", WhyView.fateOf(look, placement)));
            lines.addAll(WhyView.aboutFate(look, explanation));
        } else if (this == WATERMARK) {
            lines.add(look.say("lesson.answer.watermark", look.watermark(step.watermark())));
            lines.addAll(WhyView.aboutWatermark(look, step));
        } else if (step.fired().isEmpty()) {
            lines.add(look.say("lesson.answer.no"));
            oldestOpen.ifPresent(oldest -> lines.add(WaitingView.waitsFor(look, oldest, step.watermark())));
        } else {
            lines.add(look.say("lesson.answer.yes", (long) step.fired().size()));
            lines.add(WhyView.firing(look, step.fired().get(0)));
        }
        return lines;
    }
}
