package tidemark.explain.why;

import java.util.ArrayList;
import java.util.List;
import tidemark.answer.Wording;
import tidemark.engine.Step;
import tidemark.engine.TimerFiring;
import tidemark.engine.window.Firing;
import tidemark.engine.window.WindowState;

/** What fired in a step, in sentences. */
public final class FiringView {
    private static final int MOST = 4;

    private FiringView() {}

    static List<String> paragraphs(Wording wording, Step step) {
        var paragraphs = new ArrayList<String>();
        step.fired().stream().limit(MOST).forEach(firing -> paragraphs.add(of(wording, firing)));
        if (step.fired().size() > MOST) {
            paragraphs.add(wording.seeAlso(
                    wording.say("why.moreFirings", step.fired().size() - MOST),
                    "table " + step.number() + " " + step.number()));
        }
        if (!step.fired().isEmpty() && wording.settings().windowRules().purges()) {
            paragraphs.add(wording.say("why.purged"));
        }
        step.timers().stream().limit(MOST).forEach(timer -> paragraphs.add(of(wording, timer)));
        if (step.timers().size() > MOST) {
            paragraphs.add(wording.say("why.moreTimers", step.timers().size() - MOST));
        }
        step.unreported().stream()
                .limit(MOST)
                .forEach(window -> paragraphs.add(unreported(wording, window, step.number())));
        return paragraphs;
    }

    public static String of(Wording wording, Firing firing) {
        String key = "why.fired." + firing.cause().name();
        String due = wording.time(firing.timer());
        String sentence = wording.say(key, firing.key(), firing.window(), firing.count(), firing.watermark(), due);
        return firing.repeats() == 1 ? sentence : wording.say("why.repeats", sentence, firing.repeats());
    }

    public static String of(Wording wording, TimerFiring timer) {
        return wording.say("why.timerFired", wording.time(timer.time()), timer.watermark());
    }

    public static String unreported(Wording wording, WindowState window, int step) {
        int events = window.unreported().size();
        String steps = wording.firstOf(window.unreported().stream().sorted(), MOST, events);
        String cause = wording.say("why.byCount", window.shortOfCount());
        return wording.say("why.unreported", window.key(), window.window(), step, events, steps, cause);
    }
}
