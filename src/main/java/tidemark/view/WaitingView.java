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
        Look look = answer.look()
                .spanning(waiting.partitions(), waiting.window().window().end());
        Settings settings = look.settings();
        answer.prose(waitsFor(look, waiting.window(), waiting.watermark()), Style.BOLD, 0);
        if (settings.partitions() > 1 && !waiting.holding().isEmpty()) {
            String names = PartitionsView.names(
                    waiting.holding().stream().map(PartitionStatus::number).toList());
            answer.bullet(look.say(
                    "why.waiting.partitions",
                    names,
                    PartitionsView.inBrief(look, waiting.partitions(), waiting.watermark())));
        }
        answer.bullet(mechanism(look, waiting));
        if (!waiting.holding().isEmpty() && waiting.byItself().isPresent()) {
            answer.bullet(look.say(
                    "why.waiting.idleness", Durations.format(waiting.byItself().getAsLong())));
        }
        trap.filter(hint -> !(hint instanceof Finding.StalledPartition))
                .ifPresent(hint -> answer.bullet(DoctorView.hint(look, hint)));
        if (!waiting.advice().isEmpty()) {
            answer.say("why.waiting.advice", waiting.advice().size());
            waiting.advice()
                    .forEach(input ->
                            answer.paste(ScriptWriter.line(input, look.setup().notation())));
        }
    }

    static String waitsFor(Look reader, WindowState state, Watermark watermark) {
        TimeWindow window = state.window();
        Look look = reader.spanning(window.end(), watermark.time());
        if (look.settings().time() == Settings.Time.PROCESSING) {
            return look.say("why.waiting.clock", state.key(), look.span(window), look.time(window.end()));
        }
        String target = look.time(window.lastMillisecond());
        return watermark.isNone()
                ? look.say("why.waiting.none", state.key(), look.span(window), target)
                : look.say(
                        "why.waiting.short",
                        state.key(),
                        look.span(window),
                        target,
                        look.watermark(watermark),
                        Durations.format(window.lastMillisecond() - watermark.time()));
    }

    private static String mechanism(Look look, Waiting waiting) {
        Settings settings = look.settings();
        String interval = Durations.format(settings.interval());
        if (settings.time() != Settings.Time.EVENT) {
            boolean isOver = waiting.advice().isEmpty();
            return look.say(
                    "why.waiting."
                            + (isOver
                                    ? "ended"
                                    : waiting.byItself().isEmpty()
                                            ? "asleep"
                                            : settings.time().name()),
                    interval);
        }
        if (!settings.generatesWatermarks()) {
            return look.say("why.waiting.manual");
        }
        if (waiting.holding().isEmpty()) {
            return look.say("why.waiting.computed", interval);
        }
        long lag = settings.generator().lag(settings.maxOutOfOrderness());
        String needed = look.time(waiting.window().window().lastMillisecond() + lag);
        String key = settings.emit() == Settings.Emit.PUNCTUATED && settings.marker() != null
                ? "marker"
                : settings.emit() == Settings.Emit.PERIODIC ? "periodic" : "event";
        return look.say(
                "why.waiting." + key, Durations.format(lag), needed, interval, String.valueOf(settings.marker()));
    }
}
