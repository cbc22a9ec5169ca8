package tidemark.explain.why;

import static tidemark.engine.Setting.OFFSET;
import static tidemark.engine.Setting.WINDOW;
import static tidemark.engine.Setting.ZONE;

import java.util.List;
import tidemark.answer.Wording;
import tidemark.engine.Placement;
import tidemark.engine.window.TimeWindow;
import tidemark.engine.window.WindowAssigner;
import tidemark.text.Durations;

/** Why an event is in the windows that it is in. */
public final class AssignmentView {
    private AssignmentView() {}

    /** What windows are counted from. */
    public static String gridOrigin(Wording wording) {
        long offset = wording.settings().get(OFFSET);
        String origin = wording.settings().isSql()
                ? wording.say("why.localEpoch", wording.settings().get(ZONE).getId())
                : wording.say("why.epoch");
        return offset == 0 ? origin : wording.say("why.epochPlus", origin, Durations.format(offset));
    }

    static String sentence(Wording wording, Placement placement) {
        WindowAssigner assigner = wording.settings().get(WINDOW);
        String size = Durations.format(assigner.size());
        String time = wording.time(placement.timestamp());
        String last = wording.span(placement.last().window());
        if (assigner instanceof WindowAssigner.Tumbling) {
            return wording.say("why.tumbling", size, gridOrigin(wording), time, last);
        }
        if (assigner instanceof WindowAssigner.Session) {
            List<TimeWindow> merged = placement.last().merged();
            TimeWindow own = wording.settings()
                    .windowRules()
                    .assignWindows(placement.timestamp())
                    .get(0)
                    .inInstants();
            return wording.say(merged.isEmpty() ? "why.session" : "why.merged", size, own, merged, last);
        }
        String key = assigner instanceof WindowAssigner.Sliding ? "why.sliding" : "why.cumulate";
        String step = Durations.format(assigner.period());
        int count = placement.assignments().size();
        TimeWindow first = placement.assignments().get(0).window();
        return wording.say(key, size, step, gridOrigin(wording), time, count, first, last);
    }
}
