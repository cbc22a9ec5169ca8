package tidemark.explain.why;

import static java.util.Objects.requireNonNull;
import static tidemark.engine.Setting.INTERVAL;

import java.util.List;
import tidemark.answer.Answer;
import tidemark.answer.PartitionsView;
import tidemark.answer.Wording;
import tidemark.engine.Settings;
import tidemark.engine.time.Due;
import tidemark.engine.time.PartitionStatus;
import tidemark.engine.time.TimeDomain;
import tidemark.engine.time.Watermark;
import tidemark.engine.time.WatermarkStrategy;
import tidemark.engine.window.WindowState;
import tidemark.script.ScriptWriter;
import tidemark.text.Durations;
import tidemark.text.Style;

/** Why the oldest window has not fired, ending with the lines that would fire it. */
public final class WaitingView {
    private static final int MOST_LINES = 100;

    private WaitingView() {}

    public static void print(Answer answer, Waiting waiting, List<String> notes) {
        Due due = waiting.due();
        Wording wording =
                answer.wording().spanning(waiting.partitions(), due == null ? Watermark.NONE.time() : due.time());
        Settings settings = wording.settings();
        answer.prose(headline(wording, waiting), Style.BOLD, 0);
        if (settings.hasPartitions() && !waiting.holding().isEmpty()) {
            String names = PartitionsView.names(
                    waiting.holding().stream().map(PartitionStatus::number).toList());
            String all = PartitionsView.inBrief(wording, waiting.partitions(), waiting.watermark());
            answer.bullet(wording.say("why.waiting.partitions", names, all));
        }
        WindowState window = waiting.window();
        if (window != null && due != null && due.time() > window.due().time()) {
            answer.bullet(wording.say("why.waiting.buffer", window.due()));
        }
        String byEvents = waiting.advice().isEmpty() ? "why.waiting.outOfReach" : "why.waiting.counts";
        answer.bullet(due == null ? wording.say(byEvents) : mechanism(wording, waiting, due));
        if (!waiting.holding().isEmpty() && waiting.byItself().isPresent()) {
            answer.bullet(wording.say(
                    "why.waiting.idleness", Durations.format(waiting.byItself().getAsLong())));
        }
        notes.forEach(answer::bullet);
        if (waiting.advice().size() > MOST_LINES) {
            answer.say("why.waiting.adviceRepeated", waiting.advice().size())
                    .paste(ScriptWriter.line(waiting.advice().get(0), wording.settings()));
        } else if (!waiting.advice().isEmpty()) {
            answer.say("why.waiting.advice", waiting.advice().size());
            waiting.advice().forEach(input -> answer.paste(ScriptWriter.line(input, wording.settings())));
        }
    }

    /** What waits, for what, and how far off that is. */
    public static String headline(Wording reader, Waiting waiting) {
        WindowState state = waiting.window();
        Due due = waiting.due();
        Watermark watermark = waiting.watermark();
        Wording wording = reader.spanning(
                due != null ? due.time() : requireNonNull(state).window().end(), watermark.time());
        if (due == null) {
            int events = requireNonNull(state).unreported().size();
            String kept = wording.time(state.cleanupTime());
            return wording.say("why.waiting.count", state.key(), state.window(), state.eventsToFire(), events, kept);
        }
        String what;
        if (state == null) {
            String key = due.time() == waiting.timer() ? "why.waiting.timer" : "why.waiting.timerInPast";
            what = wording.say(key, wording.time(waiting.timer()));
        } else if (due.domain() == TimeDomain.PROCESSING_TIME) {
            return wording.say("why.waiting.clock", state.key(), state.window(), due);
        } else {
            String other = due.time() < state.due().time() ? "why.waiting.early" : "why.waiting.later";
            what = wording.say(
                    due.equals(state.due()) ? "why.waiting.window" : other, state.key(), state.window(), due);
        }
        return watermark.isNone()
                ? wording.say("why.waiting.none", what)
                : wording.say("why.waiting.short", what, watermark, Durations.format(due.time() - watermark.time()));
    }

    private static String mechanism(Wording wording, Waiting waiting, Due due) {
        WatermarkStrategy strategy = wording.settings().strategy();
        boolean isOver = waiting.advice().isEmpty();
        String byClock = isOver ? "why.waiting.ended" : "why.waiting.PROCESSING";
        String byTicks = waiting.byItself().isEmpty() ? "why.waiting.asleep" : "why.waiting.INGESTION";
        return switch (strategy.origin()) {
            case NOTHING -> wording.say(waiting.window() == null ? "why.timerNever" : byClock);
            case CLOCK -> wording.say(isOver ? "why.waiting.ended" : byTicks, INTERVAL);
            case BY_HAND -> wording.say("why.waiting.manual");
            case MAX_TIMESTAMP, MARKER ->
                waiting.holding().isEmpty() ? wording.say("why.waiting.computed", INTERVAL) : byEvents(wording, due);
        };
    }

    private static String byEvents(Wording wording, Due due) {
        WatermarkStrategy strategy = wording.settings().strategy();
        String anyKey = strategy.emitsOnTicks() ? "why.waiting.periodic" : "why.waiting.event";
        String key = strategy.onlyKey().isPresent() ? "why.waiting.marker" : anyKey;
        String time = wording.time(strategy.timestampFor(due.time()));
        String marker = strategy.onlyKey().orElse("");
        return wording.say(key, Durations.format(strategy.lag()), time, INTERVAL, marker);
    }
}
