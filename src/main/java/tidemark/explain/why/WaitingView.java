package tidemark.explain.why;

import static tidemark.engine.Setting.PARTITIONS;

import java.util.Optional;
import tidemark.answer.Answer;
import tidemark.answer.PartitionsView;
import tidemark.answer.Wording;
import tidemark.engine.Settings;
import tidemark.engine.time.PartitionStatus;
import tidemark.engine.time.Watermark;
import tidemark.engine.time.WatermarkStrategy;
import tidemark.engine.window.TimeWindow;
import tidemark.engine.window.WindowState;
import tidemark.script.ScriptWriter;
import tidemark.text.Durations;
import tidemark.text.Style;

/** Why the oldest window has not fired, ending with the lines that would fire it. */
public final class WaitingView {
    private WaitingView() {}

    public static void print(Answer answer, Waiting waiting, Optional<String> hint) {
        Wording wording = answer.wording()
                .spanning(waiting.partitions(), waiting.window().window().end());
        Settings settings = wording.settings();
        answer.prose(waitsFor(wording, waiting.window(), waiting.watermark()), Style.BOLD, 0);
        if (settings.get(PARTITIONS) > 1 && !waiting.holding().isEmpty()) {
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
        hint.ifPresent(answer::bullet);
        if (!waiting.advice().isEmpty()) {
            answer.say("why.waiting.advice", waiting.advice().size());
            waiting.advice().forEach(input -> answer.paste(ScriptWriter.line(input, wording.settings())));
        }
    }

    public static String waitsFor(Wording reader, WindowState state, Watermark watermark) {
        TimeWindow window = state.window();
        Wording wording = reader.spanning(window.end(), watermark.time());
        String target = wording.time(state.due().time());
        return switch (state.due().domain()) {
            case PROCESSING_TIME -> wording.say("why.waiting.clock", state.key(), wording.span(window), target);
            case EVENT_TIME ->
                watermark.isNone()
                        ? wording.say("why.waiting.none", state.key(), wording.span(window), target)
                        : wording.say(
                                "why.waiting.short",
                                state.key(),
                                wording.span(window),
                                target,
                                wording.watermark(watermark),
                                Durations.format(state.due().time() - watermark.time()));
        };
    }

    private static String mechanism(Wording wording, Waiting waiting) {
        WatermarkStrategy strategy = wording.settings().strategy();
        String interval = Durations.format(strategy.interval());
        boolean isOver = waiting.advice().isEmpty();
        return switch (strategy.origin()) {
            case NOTHING -> wording.say(isOver ? "why.waiting.ended" : "why.waiting.PROCESSING");
            case CLOCK ->
                wording.say(
                        isOver
                                ? "why.waiting.ended"
                                : waiting.byItself().isEmpty() ? "why.waiting.asleep" : "why.waiting.INGESTION",
                        interval);
            case BY_HAND -> wording.say("why.waiting.manual");
            case MAX_TIMESTAMP, MARKER ->
                waiting.holding().isEmpty()
                        ? wording.say("why.waiting.computed", interval)
                        : wording.say(
                                strategy.onlyKey().isPresent()
                                        ? "why.waiting.marker"
                                        : strategy.emitsOnTicks() ? "why.waiting.periodic" : "why.waiting.event",
                                Durations.format(strategy.lag()),
                                wording.time(strategy.timestampFor(
                                        waiting.window().due().time())),
                                interval,
                                strategy.onlyKey().orElse(""));
        };
    }
}
