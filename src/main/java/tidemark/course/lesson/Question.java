package tidemark.course.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tidemark.answer.Wording;
import tidemark.engine.Placement;
import tidemark.engine.Step;
import tidemark.engine.window.WindowState;
import tidemark.explain.why.Explanation;
import tidemark.explain.why.WaitingView;
import tidemark.explain.why.WhyView;

/** What a class is asked to predict about the next input. The answer comes from the step, never from the script. */
enum Question {
    FIRES,
    FATE,
    WATERMARK;

    static Optional<Question> named(String word) {
        return Stream.of(values())
                .filter(each -> each.name().equalsIgnoreCase(word))
                .findFirst();
    }

    /** The answer in a few words, and then its reasons. */
    List<String> answer(Wording wording, Explanation explanation, Optional<WindowState> oldestOpen) {
        Step step = explanation.step();
        Placement placement = step.placement();
        var lines = new ArrayList<String>();
        if (this == FATE && placement != null) {
            lines.add(wording.say("lesson.answer.fate", WhyView.fateOf(wording, placement)));
            lines.addAll(WhyView.aboutFate(wording, explanation));
        } else if (this == WATERMARK) {
            lines.add(wording.say("lesson.answer.watermark", wording.watermark(step.watermark())));
            lines.addAll(WhyView.aboutWatermark(wording, step));
        } else if (step.fired().isEmpty()) {
            lines.add(wording.say("lesson.answer.no"));
            oldestOpen.ifPresent(oldest -> lines.add(WaitingView.waitsFor(wording, oldest, step.watermark())));
        } else {
            lines.add(wording.say("lesson.answer.yes", step.fired().size()));
            lines.add(WhyView.firing(wording, step.fired().get(0)));
        }
        return lines;
    }
}
