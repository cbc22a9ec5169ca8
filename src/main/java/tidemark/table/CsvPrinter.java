package tidemark.table;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tidemark.answer.Wording;
import tidemark.engine.Placement;
import tidemark.engine.Step;
import tidemark.engine.window.Firing;
import tidemark.engine.window.TimeWindow;
import tidemark.engine.window.WindowState;
import tidemark.text.Spelling;
import tidemark.text.Text;

/** One row for each step and one for each firing, with times as epoch milliseconds. */
final class CsvPrinter implements OutputFormat.Printer {
    private static final String HEADER =
            "step,kind,key,eventTime,value,partition,fate,currentMaxTimestamp,watermark,start,end,count,min,max,sum";

    private static final Pattern FORMULA = Pattern.compile("(^|;)(?=[\\s\"]*[-=+@＝＋－＠])");

    private boolean hasHeader;

    @Override
    public void begin(Wording wording) {
        // A second header in the middle would read as data.
    }

    @Override
    public void print(Step step, Consumer<Text> out) {
        if (!hasHeader) {
            out.accept(Text.of(HEADER));
            hasHeader = true;
        }
        out.accept(row(step, JsonPrinter.kind(step.input()), step.placement(), null));
        Placement placement = step.placement();
        if (placement != null && placement.isPartlyLost()) {
            placement.missed().forEach(missed -> out.accept(missed(step, placement, missed.window())));
        }
        for (Firing firing : step.fired()) {
            out.accept(row(step, "firing", null, firing.state()));
        }
    }

    private static Text missed(Step step, Placement event, TimeWindow window) {
        var cells = new ArrayList<Object>(
                List.of(step.number(), "missed", inert(event.event().key())));
        cells.addAll(Collections.nCopies(6, ""));
        cells.addAll(List.of(window.start(), window.end()));
        cells.addAll(Collections.nCopies(4, ""));
        return line(cells);
    }

    private static Text row(Step step, String kind, @Nullable Placement event, @Nullable WindowState fired) {
        var cells = new ArrayList<Object>(List.of(step.isNumbered() ? step.number() : "", kind));
        cells.add(inert(event != null ? event.event().key() : fired != null ? fired.key() : ""));
        cells.addAll(
                event == null
                        ? Collections.nCopies(5, "")
                        : List.of(
                                event.eventTime(),
                                decimal(event.event().value()),
                                event.partition(),
                                Spelling.of(event.fate()),
                                event.currentMaxTimestamp()));
        cells.add(step.watermark().isNone() ? "" : step.watermark().time());
        cells.addAll(
                fired == null
                        ? Collections.nCopies(6, "")
                        : List.of(
                                fired.window().start(),
                                fired.window().end(),
                                fired.count(),
                                fired.min(),
                                fired.max(),
                                decimal(fired.sum())));
        return line(cells);
    }

    /**
     * A spreadsheet would run {@code =1+1}; after an apostrophe it is text. One that splits on semicolons would start a
     * cell after each of those too.
     */
    private static String inert(String key) {
        return FORMULA.matcher(Text.printable(key)).replaceAll("$1'");
    }

    private static String decimal(@Nullable BigDecimal number) {
        return number == null ? "" : number.toPlainString();
    }

    private static Text line(List<Object> cells) {
        var text = new StringWriter(128);
        try (CsvWriter csv = CsvWriter.builder()
                .lineDelimiter(LineDelimiter.LF)
                .bufferSize(0)
                .build(text)) {
            csv.writeRecord(cells.stream().map(Object::toString).toList());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return Text.of(text.getBuffer().substring(0, text.getBuffer().length() - 1));
    }
}
