package tidemark.view;

import java.util.Optional;
import tidemark.analysis.Finding;
import tidemark.analysis.Waiting;
import tidemark.engine.PartitionStatus;
import tidemark.engine.Settings;
import tidemark.engine.TimeWindow;
import tidemark.engine.Watermark;
import tidemark.engine.WindowState;
import tidemark.script.Durations;
import tidemark.script.ScriptWriter;

/** Why the oldest window has not fired, ending with the lines that would fire it. */
public final class WaitingView {
    private WaitingView() {}

    public static void print(Answer answer, Waiting waiting, Optional<Finding> trap) {
        Wording wording = answer.wording()
                .spanning(waiting.partitions(), waiting.window().window().end());
        Settings settings = wording.settings();
        answer.prose(waitsFor(wording, waiting.window(), waiting.watermark()), Style.BOLD, 0);
        if (settings.partitions() > 1 && !waiting.holding().isEmpty()) {
            String names = PartitionsView.names(
                    waiting.holding().stream().map(PartitionStatus::number).toList());
            answer.bullet(wording.say(
                    "why.waiting.partitions",
                    names,
                    PartitionsView.inBrief(wording, waiting.partitions(), waiting.watermark())));
        }
        answer.bullet(mechanism(wording, waiting));
        if (!waiting.holding().isEmpty() && waiting.byItself().isPresent()) {
            answer.bullet(wording.say(
                    "why.waiting.idleness", Durations.format(waiting.byItself().getAsLong())));
        }
        trap.filter(hint -> !(hint instanceof Finding.StalledPartition))
                .ifPresent(hint -> answer.bullet(DoctorView.hint(wording, hint)));
        if (!waiting.advice().isEmpty()) {
            answer.say("why.waiting.advice", waiting.advice().size());
            waiting.advice()
                    .forEach(input -> answer.paste(
                            ScriptWriter.line(input, wording.setup().notation())));
        }
    }

    static String waitsFor(Wording reader, WindowState state, Watermark watermark) {
        TimeWindow window = state.window();
        Wording wording = reader.spanning(window.end(), watermark.time());
        if (wording.settings().time() == Settings.Time.PROCESSING) {
            return wording.say("why.waiting.clock", state.key(), wording.span(window), wording.time(window.end()));
        }
        String target = wording.time(window.lastMillisecond());
        return watermark.isNone()
                ? wording.say("why.waiting.none", state.key(), wording.span(window), target)
                : wording.say(
                        "why.waiting.short",
                        state.key(),
                        wording.span(window),
                        target,
                        wording.watermark(watermark),
                        Durations.format(window.lastMillisecond() - watermark.time()));
    }

    private static String mechanism(Wording wording, Waiting waiting) {
        Settings settings = wording.settings();
        String interval = Durations.format(settings.interval());
        if (settings.time() != Settings.Time.EVENT) {
            boolean isOver = waiting.advice().isEmpty();
            return wording.say(
                    "why.waiting."
                            + (isOver
                                    ? "ended"
                                    : waiting.byItself().isEmpty()
                                            ? "asleep"
                                            : settings.time().name()),
                    interval);
        }
        if (!settings.generatesWatermarks()) {
            return wording.say("why.waiting.manual");
        }
        if (waiting.holding().isEmpty()) {
            return wording.say("why.waiting.computed", interval);
        }
        long lag = settings.generator().lag(settings.maxOutOfOrderness());
        String needed = wording.time(waiting.window().window().lastMillisecond() + lag);
        String key = settings.emit() == Settings.Emit.PUNCTUATED && settings.marker() != null
                ? "marker"
                : settings.emit() == Settings.Emit.PERIODIC ? "periodic" : "event";
        return wording.say(
                "why.waiting." + key, Durations.format(lag), needed, interval, String.valueOf(settings.marker()));
    }
}
