package tidemark.table;

import java.util.List;
import java.util.function.Consumer;
import tidemark.answer.Wording;
import tidemark.engine.Step;
import tidemark.text.Text;

/** The ways to print steps. */
public enum OutputFormat {
    TABLE,
    CLASSIC,
    JSONL,
    CSV,
    MARKDOWN;

    /** Prints the steps of one run, under one set of settings. */
    public interface Printer {

        void print(Step step, Consumer<Text> out);

        /** Makes room for a step, so that a table whose steps are known beforehand needs only one header. */
        default void fit(Step step) {}

        /** Something else has been printed since the last step. */
        default void interrupt() {}

        default void printAll(List<Step> steps, Consumer<Text> out) {
            steps.forEach(this::fit);
            steps.forEach(step -> print(step, out));
        }
    }

    /** {@code isFirst} unless another printer has written to the same output. */
    public Printer printer(Wording wording, boolean isFirst) {
        return switch (this) {
            case TABLE -> new TablePrinter(wording);
            case CLASSIC -> new ClassicPrinter(wording.zoned());
            case JSONL -> new JsonPrinter();
            case CSV -> new CsvPrinter(wording.settings(), isFirst);
            case MARKDOWN -> new MarkdownPrinter(wording);
        };
    }

    /** Whether a program reads this, so that its output holds records and nothing else. */
    public boolean isForMachines() {
        return this != TABLE && this != MARKDOWN;
    }
}
