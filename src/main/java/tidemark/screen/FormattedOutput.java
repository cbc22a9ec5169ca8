package tidemark.screen;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tidemark.answer.Wording;
import tidemark.engine.Step;
import tidemark.table.MarkdownPrinter;
import tidemark.table.OutputFormat;
import tidemark.text.Text;

/** One display in one format. It keeps records, narration and answers each where that format has them. */
final class FormattedOutput {
    private enum Block {
        NOTHING,
        STEPS,
        NARRATION,
        ANSWER,
        ENDED
    }

    private final Display display;
    private final OutputFormat format;
    private final Consumer<Text> records = this::record;
    private OutputFormat.@Nullable Printer printer;
    private @Nullable Wording printed;
    private Block block = Block.NOTHING;
    private boolean isAtPrompt;
    private boolean isJoined;
    private boolean hasSteps;

    FormattedOutput(Display display, OutputFormat format) {
        this.display = display;
        this.format = format;
    }

    void step(Step step, Wording wording) {
        OutputFormat.Printer ready = printerFor(wording);
        if (block != Block.STEPS) {
            ready.interrupt();
        }
        ready.print(step, records);
        hasSteps = true;
    }

    /** A new wording means a new run or new settings, and so a new heading. */
    @SuppressWarnings("ReferenceEquality")
    OutputFormat.Printer printerFor(Wording wording) {
        if (printer == null || printed != wording) {
            printer = newPrinter(wording);
            printed = wording;
            endBlock();
        }
        return printer;
    }

    OutputFormat.Printer newPrinter(Wording wording) {
        return format.printer(wording, !hasSteps);
    }

    /** What a {@link #newPrinter} has made of some steps. */
    void records(Text lines) {
        record(lines);
        hasSteps = true;
    }

    void record(Text line) {
        enter(Block.STEPS);
        display.out(line);
    }

    void answer(Text line) {
        enter(Block.ANSWER);
        // Indented, it is a code block in Markdown, which keeps its columns and cannot be broken out of.
        prose(format == OutputFormat.MARKDOWN ? Text.of("    " + line) : line);
    }

    void narration(Text line) {
        enter(Block.NARRATION);
        prose(format == OutputFormat.MARKDOWN ? Text.of(MarkdownPrinter.escapeLine(line.toString())) : line);
    }

    /** What comes next is set apart from what came before. */
    void endBlock() {
        if (block != Block.NOTHING) {
            block = Block.ENDED;
        }
    }

    /** What comes next belongs to the line just printed. */
    void joinNext() {
        isJoined = true;
    }

    void flush() {
        isAtPrompt = display.isLive();
        display.flush();
    }

    private void enter(Block next) {
        // At a terminal, the typed command stands between its answer and what came before.
        boolean isApart = !isJoined && (!isAtPrompt || next != Block.ANSWER);
        isAtPrompt = false;
        isJoined = false;
        if (block != next && block != Block.NOTHING && isApart && !format.isForMachines()) {
            display.out(new Text());
        }
        block = next;
    }

    private void prose(Text line) {
        if (format.isForMachines()) {
            display.err(line);
        } else {
            display.out(line);
        }
    }

    Display display() {
        return display;
    }
}
