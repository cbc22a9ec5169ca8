package tidemark.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Where things go in the picture: a time's x, and a row's y. A row with firings that overlap is taller. */
record Frame(StepRange range, double left, double right, double rowHeight, List<Double> tops) {
    /** What each further line of firings adds to a row. */
    static final double LINE = 25;

    private static final double LEAST_ROW = 26;
    private static final int LEAST_ROWS = 2;

    /** The rows share the height from {@code top} to {@code bottom}, and go on below it if they must. */
    static Frame of(StepRange range, double left, double right, double top, double bottom, IntUnaryOperator moreLines) {
        int rows = range.rows().size();
        double spare =
                bottom - top - LINE * IntStream.range(0, rows).map(moreLines).sum();
        double rowHeight = Math.max(LEAST_ROW, spare / Math.max(LEAST_ROWS, range.drawnRows().length));
        var tops = new ArrayList<>(List.of(top));
        for (int row = 0; row < rows; row++) {
            double height = range.rows().get(row).needsRoom() ? rowHeight + LINE * moreLines.applyAsInt(row) : 0;
            tops.add(tops.get(row) + height);
        }
        tops.set(rows, Math.max(tops.get(rows), bottom));
        return new Frame(range, left, right, rowHeight, tops);
    }

    double x(long time) {
        return left + Math.max(0, Math.min(1, range.extent().share(time))) * (right - left);
    }

    /** Where a row's event stands. What needs no room happens at the foot of the row above. */
    double y(int row) {
        return row < 0 ? top() : range.rows().get(row).needsRoom() ? top(row) + rowHeight / 2 : top(row) - 3;
    }

    Box around(long time, int row, double width, double height) {
        return Box.around(x(time), y(row), width, height);
    }

    double top(int row) {
        return tops.get(Math.max(0, row));
    }

    double bottom(int row) {
        return tops.get(row + 1);
    }

    double top() {
        return tops.get(0);
    }

    double bottom() {
        return tops.get(tops.size() - 1);
    }
}
