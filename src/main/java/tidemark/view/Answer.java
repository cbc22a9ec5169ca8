package tidemark.view;

import java.util.List;
import java.util.function.Consumer;

/** A command's answer, written line by line to fit its reader. */
public final class Answer {
    private final Look look;
    private final Consumer<Text> out;

    public Answer(Look look, Consumer<Text> out) {
        this.look = look;
        this.out = out;
    }

    public Look look() {
        return look;
    }

    public Answer say(String key, Object... arguments) {
        return say(Style.PLAIN, key, arguments);
    }

    public Answer say(Style style, String key, Object... arguments) {
        return prose(look.say(key, arguments), style, 0);
    }

    /** One item of a list. */
    Answer item(String key, Object... arguments) {
        Prose.wrap(Text.of("  "), look.say(key, arguments), Style.PLAIN, 4, look.width(), out);
        return this;
    }

    public Answer prose(String prose, Style style, int indent) {
        Prose.wrap(new Text().padTo(indent), prose, style, indent, look.width(), out);
        return this;
    }

    /** A line for the reader to paste, so with nothing around it and never wrapped. */
    public Answer paste(String line) {
        return line(Text.of(line, Style.CODE));
    }

    public Answer line(Text text) {
        out.accept(text);
        return this;
    }

    public Answer blank() {
        return line(new Text());
    }

    /** Rows in aligned columns, the first in {@code firstRow} style. The last column wraps. */
    Answer grid(List<List<String>> rows, Style firstRow) {
        int[] starts = new int[rows.get(0).size()];
        starts[0] = 2;
        for (int column = 1; column < starts.length; column++) {
            int previous = column - 1;
            starts[column] = starts[previous]
                    + 2
                    + rows.stream()
                            .mapToInt(row -> Text.widthOf(row.get(previous)))
                            .max()
                            .orElse(0);
        }
        Style style = firstRow;
        for (List<String> row : rows) {
            var line = new Text();
            int last = row.size() - 1;
            for (int column = 0; column < last; column++) {
                line.padTo(starts[column]).add(row.get(column), style);
            }
            if (starts[last] + Math.min(16, Text.widthOf(row.get(last))) > look.width()) {
                line(line);
                prose(row.get(last), style, 6);
            } else {
                line.padTo(row.get(last).isEmpty() ? 0 : starts[last]);
                Prose.wrap(line, row.get(last), style, starts[last], look.width(), out);
            }
            style = Style.PLAIN;
        }
        return this;
    }

    /** A grid's heading, which the bundle gives as one text with bars between the columns. */
    List<String> heading(String key) {
        return List.of(look.say(key).split("\\|", -1));
    }
}
