package tidemark.picture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tidemark.picture.Site.Place;

/**
 * Finds a place for every label in the plot, among those that its {@link Site} allows, or leaves it out. That needs all
 * the marks to be known before the first label is placed.
 *
 * <p>A label has a plate of paper, for where it cannot keep off the lines. It is written into the element of what it
 * names, so a click on it chooses that.
 */
final class LabelPlacer {
    static final double HEIGHT = 20;
    private static final int SIZE = 14;
    private static final double PADDING = 3;

    private static final double LEAST_GAP = 2;
    private static final double STRIDE = 6;
    private static final double REACH = 260;

    private record Written(Place place, Colour colour) {}

    private final Frame frame;
    private final List<Box> marks = new ArrayList<>();
    private final List<Written> written = new ArrayList<>();
    private final Map<Colour, List<Box>> lines = new EnumMap<>(Colour.class);

    LabelPlacer(Frame frame) {
        this.frame = frame;
    }

    /** An event, a timer, a bar or an arrow. Its label is asked for with an equal box. */
    void keepOffMark(Box mark) {
        marks.add(mark);
    }

    void keepOffLine(Colour colour, double x1, double y1, double x2, double y2) {
        lines.computeIfAbsent(colour, unused -> new ArrayList<>()).add(new Box(x1 - 2, y1 - 2, x2 + 2, y2 + 2));
    }

    /** Writes the first wording that fits in a bar, and returns whether one did. */
    boolean inside(Svg owner, Box bar, List<String> wordings, Colour colour) {
        List<Box> onBar = marksBut(bar, bar);
        for (String words : wordings) {
            double width = widthOf(words);
            for (double x : List.of(bar.x(), bar.left() + width / 2 + 2, bar.right() - width / 2 - 2)) {
                Box box = Box.around(x, bar.y(), width, HEIGHT);
                if (bar.holds(box) && !box.grown(LEAST_GAP, 0).overlapsAny(onBar)) {
                    write(owner, new Place(box, null), bar, words, colour).set("fill", "none");
                    return true;
                }
            }
        }
        return false;
    }

    /** Writes the first wording that has a place in a row, as near to its mark as it can. Returns whether one had. */
    boolean beside(Svg owner, Box mark, int row, List<String> wordings, Colour colour) {
        Site site = siteOf(mark, row, colour);
        for (String words : wordings) {
            Optional<Place> best = site.choose(boxesAround(mark, widthOf(words), site.room()));
            if (best.isPresent()) {
                written.add(new Written(best.get(), colour));
                write(owner, best.get(), mark, words, colour).fill(Colour.PAPER);
                return true;
            }
        }
        return false;
    }

    private Site siteOf(Box mark, int row, Colour colour) {
        var room = new Box(frame.left() - 4, frame.top(row), frame.right() + 12, frame.bottom(row));
        Box around = room.grown(Site.SIGHT, Site.SIGHT);
        List<Written> near = written.stream()
                .filter(each -> around.overlaps(each.place().box()))
                .toList();
        return new Site(
                mark,
                room,
                marksBut(mark, around),
                near.stream().flatMap(each -> each.place().parts()).toList(),
                near.stream()
                        .filter(each -> each.colour() == colour)
                        .flatMap(each -> each.place().parts())
                        .toList(),
                linesBut(Colour.FAINT).filter(room::overlaps).toList());
    }

    private static Stream<Box> boxesAround(Box mark, double width, Box room) {
        double from = Math.max(room.left(), mark.left() - REACH - width) + width / 2;
        double to = Math.min(room.right(), mark.right() + REACH + width) - width / 2;
        double aside = mark.width() / 2 + LEAST_GAP + width / 2;
        Stream<Double> nearest = Stream.of(mark.x() + aside, mark.x() - aside, mark.x());
        List<Double> xs = Stream.concat(nearest, Stream.iterate(from, x -> x <= to, x -> x + STRIDE))
                .toList();

        double y = mark.y();
        double lift = mark.height() / 2 + LEAST_GAP + HEIGHT / 2;
        return Stream.of(y, y - lift, y + lift, y + Frame.LINE, room.top() + HEIGHT / 2, room.bottom() - HEIGHT / 2)
                .flatMap(level -> xs.stream().map(x -> Box.around(x, level, width, HEIGHT)));
    }

    /** Writes a line's name on it, at the first of these points that is free, and by preference off the other lines. */
    void onLine(Svg parent, List<Box> points, String name, Colour colour) {
        List<Box> others = linesBut(colour, Colour.WATER).toList();
        List<Box> taken = written.stream().flatMap(each -> each.place().parts()).toList();
        Optional<Box> best = points.stream()
                .map(point -> Box.around(point.x(), point.y(), widthOf(name), HEIGHT))
                .filter(box -> !Site.withBlank(box).overlapsAny(marks)
                        && !box.grown(LEAST_GAP, 0).overlapsAny(taken))
                .min(Comparator.comparing(box -> box.overlapsAny(others)));
        best.ifPresent(box -> {
            var place = new Place(box, null);
            written.add(new Written(place, colour));
            write(parent, place, box, name, colour).fill(Colour.PAPER).stroke(colour, 1.5);
        });
    }

    private List<Box> marksBut(Box own, Box within) {
        return marks.stream()
                .filter(mark -> within.overlaps(mark) && !mark.equals(own))
                .toList();
    }

    private Stream<Box> linesBut(Colour... ignored) {
        return lines.entrySet().stream()
                .filter(each -> !List.of(ignored).contains(each.getKey()))
                .flatMap(each -> each.getValue().stream());
    }

    /** Returns the plate under the words. They are narrower than it in most fonts, and keep to their mark's side of it. */
    private static Svg write(Svg owner, Place place, Box mark, String words, Colour colour) {
        Box box = place.box();
        Svg label = owner.add("g").classed("label");
        Svg plate = label.rect(box).set("rx", 5);
        Svg text;
        if (box.left() >= mark.right()) {
            text = label.label(box.left() + PADDING, box.y(), "start", SIZE, words);
        } else if (box.right() <= mark.left()) {
            text = label.label(box.right() - PADDING, box.y(), "end", SIZE, words);
        } else {
            text = label.label(box.x(), box.y(), "middle", SIZE, words);
        }
        text.fill(colour).set("font-weight", 700);
        Optional.ofNullable(place.leader()).ifPresent(leader -> leader.draw(label, colour));
        return plate;
    }

    private static double widthOf(String words) {
        return Svg.BOLD * Svg.widthOf(words, SIZE) + 2 * PADDING;
    }
}
