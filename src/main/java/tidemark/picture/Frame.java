package tidemark.picture;

/** Where things go in the picture: a time's x, and a step's y. */
record Frame(StepRange range, double width, double left, double rowHeight) {
    static final double TOP = 58;
    private static final double RIGHT_MARGIN = 16;

    double right() {
        return width - RIGHT_MARGIN;
    }

    double x(long time) {
        return left + Math.max(0, Math.min(1, range.extent().share(time))) * (right() - left);
    }

    /** The middle of a step's row. */
    double y(int step) {
        return Math.max(TOP, TOP + (step - range.from() + 0.5) * rowHeight);
    }

    double bottom() {
        return TOP + (range.to() - range.from() + 1) * rowHeight;
    }
}
