package tidemark.table;

import java.util.List;
import java.util.function.Consumer;
import tidemark.engine.Input;
import tidemark.engine.Placement;
import tidemark.engine.Step;
import tidemark.engine.TimerFiring;
import tidemark.engine.time.Watermark;
import tidemark.engine.window.Firing;
import tidemark.engine.window.TimeWindow;
import tidemark.engine.window.WindowState;
import tidemark.text.Json;
import tidemark.text.Spelling;
import tidemark.text.Text;

/** One JSON object a step. */
public final class JsonPrinter implements OutputFormat.Printer {
    /** Says that all the steps follow again. */
    public static final String RECOMPUTED = "{\"kind\":\"recomputed\"}";

    private static final int PART = 32_768;

    JsonPrinter() {}

    @Override
    public void print(Step step, Consumer<Text> out) {
        Json json = input(step);
        json.and("timers", step.timers().stream().map(TimerFiring::time).toList());
        List<Json> unreported = step.unreported().stream()
                .map(state -> window(state.key(), state.window()).and("steps", state.unreported()))
                .toList();
        json.andIfAny("unreported", unreported.isEmpty() ? null : unreported);
        // Every repeat is listed, and one step may have millions, so the line goes out in parts.
        String start = json.and("fired", List.of()).toString();
        var line = new StringBuilder(start.substring(0, start.length() - "]}".length()));
        String comma = "";
        for (Firing firing : step.fired()) {
            String one = firing(firing).toString();
            for (long repeat = 0; repeat < firing.repeats(); repeat++) {
                line.append(comma).append(one);
                comma = ",";
                if (line.length() > PART) {
                    out.accept(Text.of(line.toString()).unfinished());
                    line.setLength(0);
                }
            }
        }
        out.accept(Text.of(line + "]}"));
    }

    /** All that a step's record says before what fired. */
    static Json input(Step step) {
        Json json = Json.of("step", step.isNumbered() ? step.number() : null).and("kind", kind(step.input()));
        if (step.placement() != null) {
            addEvent(step.placement(), json);
        } else if (step.input() instanceof Input.End end && end.partition() != Input.NO_PARTITION) {
            json.and("partition", end.partition());
        }
        Watermark watermark = step.watermark();
        return json.and("watermark", watermark.isNone() ? null : watermark.time());
    }

    static Json window(String key, TimeWindow window) {
        return withEdges(Json.of("key", key), window);
    }

    public static String kind(Input input) {
        return input.isNumbered() ? Spelling.of(input.kind()) : "wait";
    }

    private static void addEvent(Placement placement, Json json) {
        List<Json> missed = placement.missed().stream()
                .map(each -> withEdges(new Json(), each.window()))
                .toList();
        long max = placement.currentMaxTimestamp();
        json.and("key", placement.key())
                .and("eventTime", placement.eventTime())
                .andIfAny("value", placement.event().value())
                .and("partition", placement.partition())
                .and("fate", Spelling.of(placement.fate()))
                .andIfAny("missed", placement.isPartlyLost() ? missed : null)
                .and("currentMaxTimestamp", max == Watermark.NONE.time() ? null : max);
    }

    static Json firing(Firing firing) {
        WindowState state = firing.state();
        return window(state.key(), state.window())
                .and("count", state.count())
                .and("min", state.min())
                .and("max", state.max())
                .andIfAny("sum", state.sum())
                .and("timing", Spelling.of(firing.timing()));
    }

    private static Json withEdges(Json json, TimeWindow window) {
        return json.and("start", window.start()).and("end", window.end());
    }
}
