package tidemark.picture;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What surrounds a mark, and so where its label may stand. A label is read as belonging to the nearest mark. So it must
 * be next to its own, with every other at least twice as far off, or else a {@link Leader} must tie it to its own.
 *
 * @param room the mark's row, which the label stays in so that it is uncovered with it
 * @param others the other marks
 * @param taken the labels that are there already, and their leaders
 * @param alike those of them that have this label's colour
 */
record Site(Box own, Box room, List<Box> others, List<Box> taken, List<Box> alike, List<Box> lines) {
    /** A label that is farther off than this is not next to its mark. */
    private static final double NEAR = 10;

    /** What is farther than this from the row makes no difference. */
    static final double SIGHT = 2 * NEAR;

    /** A label would rather stand this much farther off than hide a line. */
    private static final double COST_OF_A_LINE = 40;

    record Place(Box box, @Nullable Leader leader) {
        Stream<Box> parts() {
            return leader == null ? Stream.of(box) : Stream.of(box, leader.stem(), leader.along());
        }
    }

    /** The best of these boxes that needs no leader, or else the best that can have one. */
    Optional<Place> choose(Stream<Box> boxes) {
        List<Box> free = boxes.filter(this::isFree).toList();
        return cheapest(free.stream().filter(this::isPlainlyItsOwn).map(box -> new Place(box, null)))
                .or(() -> cheapest(free.stream().flatMap(this::tied)));
    }

    private Stream<Place> tied(Box box) {
        return Leader.between(own, box).filter(leader -> hasWay(leader, box)).map(leader -> new Place(box, leader));
    }

    private Optional<Place> cheapest(Stream<Place> places) {
        return places.min(Comparator.comparingDouble(place -> cost(place.box())));
    }

    /** With what must stay blank around it. That is wider than high, since words are read across. */
    static Box withBlank(Box label) {
        return label.grown(8, 3.5);
    }

    private boolean isFree(Box box) {
        return room.holds(box)
                && !box.overlaps(own)
                && !withBlank(box).overlapsAny(others)
                && !box.grown(8, 1).overlapsAny(taken)
                && !withBlank(box).overlapsAny(alike);
    }

    private boolean isPlainlyItsOwn(Box box) {
        double gap = box.gapTo(own);
        return gap <= NEAR && others.stream().allMatch(other -> box.gapTo(other) >= 2 * gap);
    }

    /** A leader stays in the row, and crosses nothing but what its mark stands on. */
    private boolean hasWay(Leader leader, Box box) {
        return room.holds(leader.along())
                && !leader.along().overlapsAny(others)
                && !leader.along().overlapsAny(taken)
                && !leader.margins().overlapsAny(alike)
                && !leader.stem().overlaps(box)
                && !leader.stem().overlapsAny(taken)
                && others.stream().filter(leader.stem()::overlaps).allMatch(own::overlaps);
    }

    private double cost(Box box) {
        double distance = box.gapTo(own) + 0.8 * Math.abs(box.y() - own.y()) + 0.02 * Math.abs(box.x() - own.x());
        return distance + (box.overlapsAny(lines) ? COST_OF_A_LINE : 0);
    }
}
