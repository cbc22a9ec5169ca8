package tidemark.table;

import java.time.LocalDate;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tidemark.answer.Wording;
import tidemark.engine.Placement;
import tidemark.engine.Step;
import tidemark.engine.window.Firing;
import tidemark.text.Text;

/** The table, for a handout. */
public final class MarkdownPrinter implements OutputFormat.Printer {
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]|~!#$]|:(?=//)|(?<=www)\\.");

    private Wording wording;
    private boolean needsHeading = true;
    private boolean needsHeader = true;

    MarkdownPrinter(Wording wording) {
        this.wording = wording;
    }

    /** Text that stays text in a Markdown document. */
    public static String escape(String text) {
        String marked = MARKUP.matcher(Text.printable(text)).replaceAll("\\\\$0");
        return marked.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    /** At the start of a line, more would make a list or a heading. */
    public static String escapeLine(String text) {
        return escape(text).replaceFirst("^(\\d+(?=[.)])|(?=[-+=]))", "$1\\\\");
    }

    @Override
    public void interrupt() {
        needsHeader = true;
    }

    @Override
    public void print(Step step, Consumer<Text> out) {
        Placement placement = step.placement();
        if (needsHeading) {
            wording = wording.onDayOf(placement == null ? step.clock() : placement.timestamp());
            String date = LocalDate.ofEpochDay(wording.day()) + " "
                    + wording.zoned().zone().getId();
            out.accept(Text.of("**" + escape(date + " · " + String.join(" · ", wording.settingsInBrief())) + "**"));
            out.accept(new Text());
        }
        if (needsHeading || needsHeader) {
            out.accept(Text.of("| # | key | eventtime | " + Remarks.secondTime(wording.settings())
                    + " | watermark | window | " + wording.say("table.note") + " |"));
            out.accept(Text.of("|--:|---|---|---|---|---|---|"));
        }
        needsHeading = false;
        needsHeader = false;
        out.accept(row(Cells.of(wording, step)));
        for (Firing firing : step.fired()) {
            out.accept(row(Cells.of(wording, firing)));
        }
    }

    private static Text row(List<String> cells) {
        return Text.of(cells.stream().map(MarkdownPrinter::escape).collect(Collectors.joining(" | ", "| ", " |")));
    }
}
