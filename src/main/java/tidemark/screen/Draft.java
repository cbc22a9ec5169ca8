package tidemark.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import tidemark.engine.Step;
import tidemark.run.CurrentRun;
import tidemark.table.OutputFormat;
import tidemark.table.Show;
import tidemark.text.Text;

/**
 * A run's records, written as its steps come but held back, since a later {@code set} may still change them. If none
 * does, the engine need not go through the run a second time. A draft takes only memory that the run has to spare, and
 * is given up when there is none.
 */
final class Draft {
    private static final int LINES_PER_BLOCK = 256;
    private static final int STEPS_PER_LOOK = 1_024;

    private final OutputFormat.Printer printer;
    private final Show show;
    private final CurrentRun current;
    private final Consumer<Text> out = this::addLine;
    private final List<Text> blocks = new ArrayList<>();
    private final List<Text> lines = new ArrayList<>();
    private long bytes;
    private boolean endsInPassingTime;
    private boolean isWhole;

    Draft(OutputFormat.Printer printer, Show show, CurrentRun current) {
        this.printer = printer;
        this.show = show;
        this.current = current;
        this.isWhole = current.isEmpty();
    }

    void add(Step step) {
        // The clock may be moved twice between two inputs, which in the run is one step.
        if (endsInPassingTime && !step.isNumbered()) {
            giveUp();
        }
        endsInPassingTime = !step.isNumbered();
        if (isWhole && show.includes(step)) {
            printer.print(step, out);
        }
        if (step.number() % STEPS_PER_LOOK == 0) {
            checkRoom();
        }
    }

    private void addLine(Text line) {
        if (!isWhole) {
            return;
        }
        lines.add(line);
        bytes += (long) Character.BYTES * line.length();
        if (lines.size() == LINES_PER_BLOCK) {
            blocks.add(Text.ofLines(lines));
            lines.clear();
            checkRoom();
        }
    }

    private void checkRoom() {
        if (bytes > current.bytesFree()) {
            giveUp();
        }
    }

    private void giveUp() {
        isWhole = false;
        blocks.clear();
        lines.clear();
    }

    /** Whether it has all the records of the run. */
    boolean isWhole() {
        return isWhole;
    }

    void showOn(FormattedOutput output) {
        blocks.forEach(output::records);
        lines.forEach(output::records);
    }
}
