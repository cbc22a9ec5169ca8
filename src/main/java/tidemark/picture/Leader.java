package tidemark.picture;

import java.util.stream.Stream;

/**
 * A thin line in a label's colour that ties it to its mark. It leaves the mark at ({@code x}, {@code start}), goes down
 * or up to {@code y}, and runs along the foot or the head of the label to its far end.
 */
record Leader(double x, double start, double y, double end) {
    /** So far from the label, it passes between two lines of bars. */
    private static final double GAP = 2.5;

    /** A mark does not fill its box, so the line starts this far inside. */
    private static final double INSET = 3;

    /** Those that lead away from the mark, the one under the label first. */
    static Stream<Leader> between(Box mark, Box label) {
        double slack = Math.max(0, (mark.width() - mark.height()) / 2 - INSET);
        double x = Math.max(mark.x() - slack, Math.min(label.x(), mark.x() + slack));
        double end = label.x() < x ? label.left() : label.right();
        var under = new Leader(x, mark.bottom() - INSET, label.bottom() + GAP, end);
        var over = new Leader(x, mark.top() + INSET, label.top() - GAP, end);
        return Stream.concat(
                Stream.of(under).filter(it -> it.y > it.start), Stream.of(over).filter(it -> it.y < it.start));
    }

    Box stem() {
        return new Box(x - 1, Math.min(start, y), x + 1, Math.max(start, y));
    }

    Box along() {
        return new Box(Math.min(x, end), y - 0.5, Math.max(x, end), y + 0.5);
    }

    /** Another label of its colour that reached into this would seem to be the one that it leads to. */
    Box margins() {
        return along().grown(0, GAP);
    }

    void draw(Svg parent, Colour colour) {
        parent.path("M", x, start, "V", y, "H", end).stroke(colour, 1.25).classed("leader");
    }
}
