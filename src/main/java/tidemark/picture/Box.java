package tidemark.picture;

import java.util.List;

/** A rectangle in the picture. */
record Box(double left, double top, double right, double bottom) {
    static Box around(double x, double y, double width, double height) {
        return new Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2);
    }

    boolean overlaps(Box other) {
        return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }

    boolean overlapsAny(List<Box> others) {
        return others.stream().anyMatch(this::overlaps);
    }

    boolean holds(Box other) {
        return left <= other.left && other.right <= right && top <= other.top && other.bottom <= bottom;
    }

    Box grown(double sideways, double upAndDown) {
        return new Box(left - sideways, top - upAndDown, right + sideways, bottom + upAndDown);
    }

    /** The shortest way between them, which is 0 if they touch. */
    double gapTo(Box other) {
        double across = Math.max(0, Math.max(left - other.right, other.left - right));
        double down = Math.max(0, Math.max(top - other.bottom, other.top - bottom));
        return Math.sqrt(across * across + down * down);
    }

    double width() {
        return right - left;
    }

    double height() {
        return bottom - top;
    }

    double x() {
        return (left + right) / 2;
    }

    double y() {
        return (top + bottom) / 2;
    }
}
