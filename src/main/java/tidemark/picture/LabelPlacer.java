package tidemark.picture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds a place for every label in the plot. None covers a mark or another label, and each stays in its own row, so
 * that it is uncovered with it. A label keeps off the lines where it can, and has a plate of paper where it cannot.
 */
final class LabelPlacer {
    static final int SIZE = 14;
    static final double HEIGHT = 20;

    private static final double STRIDE = 6;
    private static final double REACH = 260;

    /** A label would rather stand this much farther off than hide a line. */
    private static final double COST_OF_A_LINE = 40;

    private final Svg layer;
    private final Frame frame;
    private final List<Box> taken = new ArrayList<>();
    private final List<Box> bars = new ArrayList<>();
    private final Map<Colour, List<Box>> lines = new EnumMap<>(Colour.class);

    LabelPlacer(Svg layer, Frame frame) {
        this.layer = layer.set("pointer-events", "none");
        this.frame = frame;
    }

    void keepOffMark(double x, double y, double radius) {
        taken.add(Box.around(x, y, 2 * radius, 2 * radius));
    }

    /** Only the bar's own label may stand on it. */
    void keepOffBar(Box bar) {
        bars.add(bar);
    }

    void keepOffLine(Colour colour, double x1, double y1, double x2, double y2) {
        lines.computeIfAbsent(colour, unused -> new ArrayList<>()).add(new Box(x1 - 2, y1 - 2, x2 + 2, y2 + 2));
    }

    /** Writes the first wording that fits in a bar, and returns whether one did. */
    boolean inside(Box bar, List<String> wordings, Colour colour) {
        for (String words : wordings) {
            double width = widthOf(words);
            for (double x : List.of(bar.x(), bar.left() + width / 2 + 2, bar.right() - width / 2 - 2)) {
                Box box = Box.around(x, bar.y(), width, HEIGHT);
                if (bar.holds(box) && taken.stream().noneMatch(box::overlaps)) {
                    write(box, words, colour).set("fill", "none");
                    return true;
                }
            }
        }
        return false;
    }

    /** Writes the first wording that has room in a row, as near to something as it can. */
    void beside(Box thing, int row, List<String> wordings, Colour colour) {
        var room = new Box(frame.left() - 4, frame.top(row), frame.right() + 12, frame.bottom(row));
        List<Box> solid = Stream.concat(taken.stream(), bars.stream())
                .filter(room::overlaps)
                .toList();
        List<Box> crossed = linesBut(Colour.FAINT).filter(room::overlaps).toList();
        for (String words : wordings) {
            Optional<Box> best = placesAround(thing, widthOf(words), room)
                    .filter(box -> room.holds(box) && solid.stream().noneMatch(box::overlaps))
                    .map(box -> Map.entry(
                            box,
                            distance(box, thing) + (crossed.stream().anyMatch(box::overlaps) ? COST_OF_A_LINE : 0)))
                    .min(Map.Entry.comparingByValue())
                    .map(Map.Entry::getKey);
            if (best.isPresent()) {
                write(best.get(), words, colour).fill(Colour.PAPER);
                return;
            }
        }
    }

    private static Stream<Box> placesAround(Box thing, double width, Box room) {
        double lift = Math.max(thing.height(), 6) / 2 + HEIGHT / 2 + 1;
        double from = Math.max(room.left(), thing.left() - REACH - width) + width / 2;
        double to = Math.min(room.right(), thing.right() + REACH + width) - width / 2;
        var nearest = List.of(thing.right() + 3 + width / 2, thing.left() - 3 - width / 2, thing.x());
        List<Double> xs = Stream.concat(nearest.stream(), Stream.iterate(from, x -> x <= to, x -> x + STRIDE))
                .toList();
        double y = thing.y();
        return Stream.of(y, y - lift, y + lift, room.top() + HEIGHT / 2, room.bottom() - HEIGHT / 2)
                .flatMap(level -> xs.stream().map(x -> Box.around(x, level, width, HEIGHT)));
    }

    private static double distance(Box box, Box thing) {
        double gap = Math.max(0, Math.max(box.left() - thing.right(), thing.left() - box.right()));
        return gap + 0.8 * Math.abs(box.y() - thing.y()) + 0.02 * Math.abs(box.x() - thing.x());
    }

    /** Writes a line's name on it, at the first of these places that is free, and by preference off the other lines. */
    void onLine(List<Box> places, String name, Colour colour) {
        List<Box> free = places.stream()
                .map(place -> Box.around(place.x(), place.y(), widthOf(name), HEIGHT))
                .filter(box -> Stream.concat(taken.stream(), bars.stream()).noneMatch(box::overlaps))
                .toList();
        List<Box> others = linesBut(colour, Colour.WATER).toList();
        free.stream()
                .min(Comparator.comparing(box -> others.stream().anyMatch(box::overlaps)))
                .ifPresent(box -> write(box, name, colour).fill(Colour.PAPER).stroke(colour, 1.5));
    }

    private Stream<Box> linesBut(Colour... ignored) {
        return lines.entrySet().stream()
                .filter(each -> !List.of(ignored).contains(each.getKey()))
                .flatMap(each -> each.getValue().stream());
    }

    /** Returns the plate under the words. */
    private Svg write(Box box, String words, Colour colour) {
        taken.add(box);
        Svg label = layer.add("g").classed("label");
        Svg plate = label.rect(box).set("rx", 5);
        label.label(box.x(), box.y(), "middle", SIZE, words).fill(colour).set("font-weight", 700);
        return plate;
    }

    private static double widthOf(String words) {
        return Svg.BOLD * Svg.widthOf(words, SIZE) + 6;
    }
}
