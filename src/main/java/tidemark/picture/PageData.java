package tidemark.picture;

import static java.util.Objects.requireNonNull;
import static tidemark.engine.Setting.PARTITIONS;
import static tidemark.engine.Setting.WINDOW;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import tidemark.answer.Wording;
import tidemark.engine.Placement;
import tidemark.engine.Settings;
import tidemark.engine.Step;
import tidemark.engine.window.Firing;
import tidemark.engine.window.WindowState;
import tidemark.explain.why.Explanation;
import tidemark.explain.why.WhyView;
import tidemark.run.Replay;
import tidemark.run.Run;
import tidemark.run.Summary;
import tidemark.table.Cells;
import tidemark.table.Remarks;
import tidemark.text.Durations;
import tidemark.text.Json;
import tidemark.text.Messages;
import tidemark.text.Text;

/** What the page shows, as JSON. Every word and number in it is worked out here: the page only lays them out. */
public final class PageData {
    /** As many steps as can be read from the back of a room. */
    public static final int RANGE = 18;

    private static final int FIRINGS_LISTED = 8;

    private final Wording wording;
    private final Run run;
    private final Settings consoles;

    /** {@code run} is under the sliders' settings, and {@code consoles} are those that the console has. */
    public PageData(Messages messages, Run run, Settings consoles) {
        this.wording = new Wording(messages, run.settings(), 0, 0, 0);
        this.run = run;
        this.consoles = consoles;
    }

    /** The run as a whole, and the range that ends at one step. */
    public String view(int lastStep, Optional<LessonPage> lesson) {
        return Json.object(json -> {
            whole(List.of(), json);
            sliders(json);
            if (lesson.isPresent()) {
                lesson(lesson.get(), json);
            }
            json.writeArrayFieldStart("ranges");
            int to = Math.min(run.size(), Math.max(lastStep, RANGE));
            if (to > 0) {
                range(Math.max(1, to - RANGE + 1), to, json);
            }
            json.writeEndArray();
        });
    }

    /** Every range and every explanation, for a page that has no console behind it. */
    String everything(Run all, IntConsumer progress) {
        return Json.object(json -> {
            whole(all.size() > run.size() ? List.of(cut(all)) : List.of(), json);
            json.writeArrayFieldStart("ranges");
            for (int from = 1; from <= run.size(); from += RANGE) {
                range(from, Math.min(run.size(), from + RANGE - 1), json);
                progress.accept(from / 2);
            }
            json.writeEndArray();
            json.writeArrayFieldStart("whys");
            for (int step = 1; step <= run.size(); step++) {
                json.writeRawValue(why(step));
                progress.accept((run.size() + step) / 2);
            }
            json.writeEndArray();
        });
    }

    private String cut(Run all) {
        Summary totals = Replay.of(all).summary();
        return wording.say(
                "page.firstSteps",
                run.size(),
                all.size(),
                wording.say("page.totals", totals.events(), totals.lost(), totals.windowsFired()));
    }

    public String why(int step) {
        Explanation explanation = Explanation.of(run.first(step), step);
        // An event is explained on its own day. Only another input needs the run to say which day it is.
        boolean needsDay =
                explanation.step().placement() == null && run.settings().usesEventTimes();
        Wording dated = wording.onDayOf(
                needsDay
                        ? Replay.of(run.first(step)).tally().highest().orElse(0)
                        : explanation.step().clock());
        return Json.object(json -> strings("paragraphs", WhyView.paragraphs(dated, explanation), json));
    }

    private void whole(List<String> notices, JsonGenerator json) throws IOException {
        json.writeNumberField("size", run.size());
        strings(
                "settings",
                Stream.concat(wording.settingsInBrief().stream(), notices.stream())
                        .toList(),
                json);
        strings(
                "columns",
                List.of("#", "key", "eventtime", Remarks.secondTime(run.settings()), "watermark", "window"),
                json);
    }

    private void sliders(JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("sliders");
        for (Slider slider : Stream.of(Slider.values())
                .filter(each -> each.matters(consoles))
                .toList()) {
            json.writeStartObject();
            json.writeStringField("name", slider.word());
            json.writeStringField("value", Durations.format(slider.valueIn(consoles)));
            strings(
                    "stops",
                    slider.stops(consoles).stream().map(Durations::format).toList(),
                    json);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void lesson(LessonPage page, JsonGenerator json) throws IOException {
        json.writeObjectFieldStart("lesson");
        json.writeStringField("title", page.position() + "  " + page.title());
        json.writeStringField("answer", page.answer());
        strings("narration", page.narration(), json);
        json.writeStringField("question", page.question());
        json.writeEndObject();
    }

    private void range(int from, int to, JsonGenerator json) throws IOException {
        StepRange range = StepRange.of(run, from, to);
        if (!run.settings().equals(consoles) && run.settings().get(WINDOW).equals(consoles.get(WINDOW))) {
            // While a slider is dragged the events stand still, and only the watermark moves.
            range = range.over(StepRange.of(run.under(consoles), from, to).extent());
        }
        var picture = new Picture(wording, run, range, 700);
        json.writeStartObject();
        json.writeNumberField("from", from);
        json.writeNumberField("to", to);
        json.writeStringField("picture", picture.draw(""));
        readouts(range, picture.wording(), json);
        json.writeArrayFieldStart("rows");
        for (Step step : range.steps()) {
            rows(step, picture.wording(), json);
        }
        json.writeEndArray();
        json.writeArrayFieldStart("windows");
        for (WindowBand band : picture.bands()) {
            json.writeStartObject();
            json.writeStringField("title", band.title(picture.wording()));
            json.writeArrayFieldStart("story");
            for (WindowStory.Sentence line : WindowStory.of(band, picture.wording(), from)) {
                json.writeStartObject();
                json.writeNumberField("step", line.step());
                json.writeNumberField("until", line.until());
                json.writeStringField("text", Text.printable(line.text()));
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    /** The large figures, after each step. */
    private static void readouts(StepRange range, Wording wording, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("readouts");
        String max = "";
        for (int i = 0; i < range.steps().size(); i++) {
            Step step = range.steps().get(i);
            Summary totals = range.totals().get(i);
            if (!wording.settings().usesEventTimes()) {
                max = wording.time(step.clock());
            } else if (step.placement() != null) {
                max = wording.time(step.placement().currentMaxTimestamp());
            }
            json.writeStartObject();
            json.writeNumberField("step", step.number());
            json.writeStringField("name", readoutName(step, wording));
            json.writeStringField("max", max);
            json.writeStringField("watermark", wording.watermark(step.watermark()));
            json.writeNumberField("lost", totals.lost());
            json.writeStringField(
                    "totals", wording.say("page.totals", totals.events(), totals.lost(), totals.windowsFired()));
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static String readoutName(Step step, Wording wording) {
        if (!wording.settings().usesEventTimes()) {
            return wording.say("page.legend.clock");
        }
        boolean isOfOne = wording.settings().get(PARTITIONS) > 1 && step.placement() != null;
        return "currentMaxTimestamp"
                + (isOfOne ? " @" + requireNonNull(step.placement()).partition() : "");
    }

    private static void rows(Step step, Wording wording, JsonGenerator json) throws IOException {
        Placement placement = step.placement();
        row(
                step,
                placement == null ? "input" : placement.isLost() ? "lost" : "event",
                Cells.of(wording, step).subList(0, 6),
                json);
        if (placement != null && placement.isPartlyLost()) {
            row(step, "missed", List.of("", Remarks.fate(wording, placement)), json);
        }
        for (Firing firing :
                step.fired().subList(0, Math.min(FIRINGS_LISTED, step.fired().size()))) {
            WindowState state = firing.state();
            String label = Remarks.label(wording, firing);
            row(
                    step,
                    "firing",
                    List.of(
                            "",
                            String.join(
                                    "  ",
                                    label,
                                    Text.clip(state.key(), 16),
                                    wording.span(state.window()),
                                    Remarks.contents(wording, state))),
                    json);
        }
        if (step.fired().size() > FIRINGS_LISTED) {
            row(
                    step,
                    "firing",
                    List.of("", wording.say("page.moreFirings", step.fired().size() - FIRINGS_LISTED)),
                    json);
        }
    }

    private static void row(Step step, String kind, List<String> cells, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeNumberField("step", step.number());
        json.writeStringField("kind", kind);
        strings("cells", cells, json);
        json.writeEndObject();
    }

    private static void strings(String field, List<String> texts, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart(field);
        for (String text : texts) {
            json.writeString(Text.printable(text));
        }
        json.writeEndArray();
    }
}
