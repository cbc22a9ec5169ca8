package tidemark.picture;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToLongFunction;

/** A line that only ever goes right and down, until the height {@code end}. */
record Staircase(Frame frame, List<Stair> stairs, double end) {
    /** From this height on, the line stands at this time. */
    record Stair(double y, long time) {}

    static Staircase of(Frame frame, long opening, ToLongFunction<StepRange.Row> time) {
        return of(frame, opening, time, row -> Long.MIN_VALUE);
    }

    /** A stair comes in the middle of its row: the event met the line above it, and the firings lie on it. */
    static Staircase of(
            Frame frame, long opening, ToLongFunction<StepRange.Row> time, ToLongFunction<StepRange.Row> afterwards) {
        var stairs = new ArrayList<>(List.of(new Stair(frame.top(), opening)));
        for (int row = 0; row < frame.range().rows().size(); row++) {
            StepRange.Row each = frame.range().rows().get(row);
            for (Stair stair : List.of(
                    new Stair(frame.y(row), time.applyAsLong(each)),
                    new Stair(frame.bottom(row) - 3, afterwards.applyAsLong(each)))) {
                if (stair.time() > stairs.get(stairs.size() - 1).time()) {
                    stairs.add(stair);
                }
            }
        }
        return new Staircase(frame, stairs, frame.bottom());
    }

    Staircase until(double y) {
        return new Staircase(
                frame, stairs.stream().filter(stair -> stair.y() <= y).toList(), y);
    }

    /** The shape of all that lies to its left. */
    Svg area(Svg parent) {
        var outline = new ArrayList<Object>(List.of("M", frame.left(), frame.top()));
        stairs.forEach(stair -> Collections.addAll(outline, "V", stair.y(), "H", frame.x(stair.time())));
        Collections.addAll(outline, "V", end, "H", frame.left(), "Z");
        return parent.path(outline.toArray());
    }

    /** Nothing is drawn while the line is off the left edge. */
    Svg draw(Svg parent, Colour colour, LabelPlacer labels) {
        long edge = frame.range().extent().from();
        var path = new ArrayList<Object>(List.of("M", frame.left(), frame.top()));
        for (int i = 0; i < stairs.size(); i++) {
            Stair stair = stairs.get(i);
            if (stair.time() >= edge) {
                double x = frame.x(stair.time());
                long before = i == 0 ? Long.MIN_VALUE : stairs.get(i - 1).time();
                double start = before == Long.MIN_VALUE ? x : frame.x(before);
                double foot = i + 1 < stairs.size() ? stairs.get(i + 1).y() : end;
                Collections.addAll(path, before >= edge ? "L" : "M", start, stair.y(), "H", x, "V", foot);
                labels.keepOffLine(colour, start, stair.y(), x, stair.y());
                labels.keepOffLine(colour, x, stair.y(), x, foot);
            }
        }
        return parent.path(path.toArray())
                .stroke(colour, colour == Colour.WATER ? 4 : colour == Colour.FAINT ? 2 : 2.5);
    }

    /** Where its name could stand: within each row, where it runs down; and then where it runs across. */
    List<Box> points() {
        var points = new ArrayList<Box>();
        double inset = LabelPlacer.HEIGHT / 2;
        for (int row : frame.range().drawnRows()) {
            for (double y : List.of(frame.bottom(row) - inset, frame.y(row), frame.top(row) + inset)) {
                long time = timeAt(y);
                if (y <= end && frame.range().extent().contains(time)) {
                    points.add(Box.around(Math.min(frame.x(time), frame.right() - 6), y, 0, 0));
                }
            }
        }
        for (int i = 1; i < stairs.size(); i++) {
            long before = stairs.get(i - 1).time();
            Stair stair = stairs.get(i);
            double x = (frame.x(before) + frame.x(stair.time())) / 2;
            boolean hasRoom = x >= frame.left() + LabelPlacer.HEIGHT && stair.y() <= frame.bottom() - inset;
            if (before != Long.MIN_VALUE && hasRoom) {
                points.add(Box.around(Math.min(x, frame.right() - 6), stair.y(), 0, 0));
            }
        }
        return points;
    }

    private long timeAt(double y) {
        return stairs.stream()
                .filter(stair -> stair.y() <= y)
                .mapToLong(Stair::time)
                .max()
                .orElse(Long.MIN_VALUE);
    }
}
