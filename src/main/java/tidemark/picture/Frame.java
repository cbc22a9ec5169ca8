package tidemark.picture;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Where things go in the picture: a time's x, and a row's y. A row with firings that overlap is taller. */
final class Frame {
    /** What each further line of firings adds to a row. */
    static final double LINE = 25;

    private static final double LEAST_ROW = 26;
    private static final int LEAST_ROWS = 2;

    private final StepRange range;
    private final double left;
    private final double right;
    private final double rowHeight;
    private final double[] tops;

    /** The rows share the height from {@code top} to {@code bottom}, and go on below it if they must. */
    Frame(StepRange range, double left, double right, double top, double bottom, IntUnaryOperator moreLines) {
        this.range = range;
        this.left = left;
        this.right = right;
        int rows = range.rows().size();
        int withRoom = range.drawnRows().length;
        double spare =
                bottom - top - LINE * IntStream.range(0, rows).map(moreLines).sum();
        this.rowHeight = Math.max(LEAST_ROW, spare / Math.max(LEAST_ROWS, withRoom));
        this.tops = new double[rows + 1];
        tops[0] = top;
        for (int row = 0; row < rows; row++) {
            tops[row + 1] =
                    tops[row] + (range.rows().get(row).needsRoom() ? rowHeight + LINE * moreLines.applyAsInt(row) : 0);
        }
        tops[rows] = Math.max(tops[rows], bottom);
    }

    StepRange range() {
        return range;
    }

    double left() {
        return left;
    }

    double right() {
        return right;
    }

    double rowHeight() {
        return rowHeight;
    }

    double x(long time) {
        return left + Math.max(0, Math.min(1, range.extent().share(time))) * (right - left);
    }

    /** Where a row's event stands. What needs no room happens at the foot of the row above. */
    double y(int row) {
        return row < 0 ? top() : range.rows().get(row).needsRoom() ? tops[row] + rowHeight / 2 : tops[row] - 3;
    }

    Box around(long time, int row, double width, double height) {
        return Box.around(x(time), y(row), width, height);
    }

    double top(int row) {
        return tops[Math.max(0, row)];
    }

    double bottom(int row) {
        return tops[row + 1];
    }

    double top() {
        return tops[0];
    }

    double bottom() {
        return tops[tops.length - 1];
    }
}
