package tidemark.table;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.function.Consumer;
import tidemark.answer.Wording;
import tidemark.engine.Input;
import tidemark.engine.Placement;
import tidemark.engine.Step;
import tidemark.engine.time.Watermark;
import tidemark.engine.window.Assignment;
import tidemark.engine.window.Firing;
import tidemark.engine.window.WindowState;
import tidemark.text.Json;
import tidemark.text.Spelling;
import tidemark.text.Text;

/** One JSON object a step. */
public final class JsonPrinter implements OutputFormat.Printer {
    /** Says that all the steps follow again. */
    public static final String RECOMPUTED = "{\"kind\":\"recomputed\"}";

    JsonPrinter() {}

    @Override
    public void begin(Wording wording) {
        // Epoch numbers read the same under all settings.
    }

    @Override
    public void print(Step step, Consumer<Text> out) {
        out.accept(Text.of(Json.object(json -> {
            json.writeObjectField("step", step.isNumbered() ? step.number() : null);
            json.writeStringField("kind", kind(step.input()));
            if (step.placement() != null) {
                event(step.placement(), json);
            }
            watermark(step.watermark(), json);
            json.writeArrayFieldStart("fired");
            for (Firing firing : step.fired()) {
                firing(firing.state(), json);
            }
            json.writeEndArray();
        })));
    }

    public static String kind(Input input) {
        return input.isNumbered() ? Spelling.of(input.kind()) : "wait";
    }

    private static void event(Placement placement, JsonGenerator json) throws IOException {
        json.writeStringField("key", placement.event().key());
        json.writeNumberField("eventTime", placement.eventTime());
        if (placement.event().value() != null) {
            json.writeNumberField("value", placement.event().value());
        }
        json.writeNumberField("partition", placement.partition());
        json.writeStringField("fate", Spelling.of(placement.fate()));
        if (placement.isPartlyLost()) {
            json.writeArrayFieldStart("missed");
            for (Assignment missed : placement.missed()) {
                json.writeStartObject();
                json.writeNumberField("start", missed.window().start());
                json.writeNumberField("end", missed.window().end());
                json.writeEndObject();
            }
            json.writeEndArray();
        }
        json.writeNumberField("currentMaxTimestamp", placement.currentMaxTimestamp());
    }

    private static void watermark(Watermark watermark, JsonGenerator json) throws IOException {
        json.writeObjectField("watermark", watermark.isNone() ? null : watermark.time());
    }

    private static void firing(WindowState state, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("key", state.key());
        json.writeNumberField("start", state.window().start());
        json.writeNumberField("end", state.window().end());
        json.writeNumberField("count", state.count());
        json.writeNumberField("min", state.min());
        json.writeNumberField("max", state.max());
        if (state.sum() != null) {
            json.writeNumberField("sum", state.sum());
        }
        json.writeEndObject();
    }
}
