package tidemark.page;

import java.util.List;
import tidemark.answer.Answer;
import tidemark.table.Row;
import tidemark.text.Json;
import tidemark.text.Prose;
import tidemark.text.Style;
import tidemark.text.Text;

/**
 * The run that a question is about, as far as the question shows it.
 *
 * @param settings the date and the zone, and then the settings, unless {@code code} stands in their place
 */
public record ShownRun(List<String> settings, List<String> code, List<String> columns, List<Row> rows) {
    /** As many steps as the projector's picture has. */
    public static final int MOST_STEPS = PageData.RANGE;

    private static final int NUMBER_WIDTH = 3;
    private static final int GAP = 2;

    public void print(Answer out) {
        out.parts(settings, " · ", Style.BOLD);
        code.forEach(out::paste);
        if (rows.isEmpty()) {
            return;
        }
        int[] starts = starts();
        print(columns, starts, Style.DIM, out);
        for (Row row : rows) {
            if (row.isRemark()) {
                Text indent = new Text().padTo(starts[1]);
                int width = out.wording().width();
                Prose.wrap(indent, row.cells().get(1), styleOf(row), starts[1] + GAP, width, out::line);
            } else {
                print(row.cells(), starts, styleOf(row), out);
            }
        }
    }

    /** Where each column starts. The words of an input such as {@code wait 5s} run on into its empty cells. */
    private int[] starts() {
        int[] starts = new int[columns.size()];
        for (int column = 1; column < starts.length; column++) {
            int width = Math.max(NUMBER_WIDTH, Text.widthOf(columns.get(column - 1)));
            for (Row row : rows) {
                if (!row.isRemark() && (row.kind() != Row.Kind.INPUT || column != 2)) {
                    width = Math.max(width, Text.widthOf(row.cells().get(column - 1)));
                }
            }
            starts[column] = starts[column - 1] + width + GAP;
        }
        return starts;
    }

    private static void print(List<String> cells, int[] starts, Style style, Answer out) {
        Text line = new Text().padTo(starts[1] - GAP - cells.get(0).length()).add(cells.get(0), Style.DIM);
        for (int column = 1; column < cells.size(); column++) {
            String cell = cells.get(column);
            if (!cell.isEmpty()
                    && !line.addIfFits(
                            starts[column], cell, style, out.wording().width())) {
                out.line(line);
                line = new Text().padTo(starts[1] + GAP).add(cell, style);
            }
        }
        out.line(line);
    }

    private static Style styleOf(Row row) {
        return switch (row.kind()) {
            case EVENT, INPUT -> Style.PLAIN;
            case LOST, MISSED -> Style.BAD;
            case FIRING -> Style.GOOD;
            case REASON -> Style.DIM;
        };
    }

    Json json() {
        return Json.of("settings", PageData.printable(settings))
                .and("code", code)
                .and("columns", columns)
                .and("rows", rows.stream().map(Row::json));
    }
}
