package tidemark.console;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tidemark.engine.Step;
import tidemark.view.Format;
import tidemark.view.Look;
import tidemark.view.MarkdownPrinter;
import tidemark.view.Text;

/** One display in one format. It keeps records, narration and answers each where that format has them. */
final class Outlet {
    private enum Block {
        NOTHING,
        STEPS,
        NARRATION,
        ANSWER,
        ENDED
    }

    private final Display display;
    private final Options options;
    private final Consumer<Text> records = this::record;
    private Format.@Nullable Printer printer;
    private @Nullable Look printed;
    private Block block = Block.NOTHING;
    private boolean isAtPrompt;
    private boolean isJoined;

    Outlet(Display display, Options options) {
        this.display = display;
        this.options = options;
    }

    void step(Step step, Look look) {
        Format.Printer ready = printerFor(look);
        if (block != Block.STEPS) {
            ready.interrupt();
        }
        ready.print(step, records);
    }

    /** A new look means a new run or new settings, and so a new heading. */
    @SuppressWarnings("ReferenceEquality")
    Format.Printer printerFor(Look look) {
        if (printer == null) {
            printer = options.format().printer(look);
        }
        if (printed != look) {
            printer.begin(look);
            printed = look;
            endBlock();
        }
        return printer;
    }

    void record(Text line) {
        enter(Block.STEPS);
        display.out(line);
    }

    void answer(Text line) {
        enter(Block.ANSWER);
        // Indented, it is a code block in Markdown, which keeps its columns and cannot be broken out of.
        prose(options.format() == Format.MARKDOWN ? Text.of("    " + line) : line);
    }

    void narration(Text line) {
        enter(Block.NARRATION);
        prose(options.format() == Format.MARKDOWN ? Text.of(MarkdownPrinter.escapeLine(line.toString())) : line);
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
        if (block != next
                && block != Block.NOTHING
                && isApart
                && !options.format().isForMachines()) {
            display.out(new Text());
        }
        block = next;
    }

    private void prose(Text line) {
        if (options.format().isForMachines()) {
            display.err(line);
        } else {
            display.out(line);
        }
    }

    Display display() {
        return display;
    }
}
