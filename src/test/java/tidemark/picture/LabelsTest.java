package tidemark.picture;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tidemark.Given.given;
import static tidemark.picture.Drawing.boxOf;
import static tidemark.picture.Drawing.is;
import static tidemark.picture.Drawing.parentOf;
import static tidemark.picture.Drawing.within;
import static tidemark.picture.Drawing.wordsOf;

import java.util.HashSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.w3c.dom.Element;
import tidemark.Given;
import tidemark.Play;
import tidemark.Seeds;
import tidemark.run.Run;
import tidemark.text.Language;

class LabelsTest {
    private static final List<String> LINES = List.of("water", "partition1", "partition2", "partition3", "partition4");

    /** Coordinates are written to two places. */
    private static final double ROUNDING = 0.05;

    @Test
    void labelInARandomRunIsNearestToItsOwnMarkOrTiedToIt() {
        var labels = new AtomicInteger();
        var leaders = new AtomicInteger();
        Play.eachRun(400, given -> {
            for (Picture.Shape shape : Picture.Shape.values()) {
                Drawing drawing = Drawing.of(given.run(), shape, Language.EN);
                assertNoLabelMisleads(drawing, shape.name());
                labels.addAndGet(drawing.all("label").size());
                leaders.addAndGet(drawing.all("leader").size());
            }
        });
        assertTrue(labels.get() > Seeds.share(10_000) && leaders.get() > Seeds.share(400), labels + " " + leaders);
    }

    @ParameterizedTest
    @MethodSource("tidemark.script.Samples#lessons")
    void noLessonPageHasALabelThatMisleadsOrAFateWithoutWords(String lesson) {
        Given given = given("lesson " + lesson);
        var drawn = new HashSet<Run>();
        for (int page = 1; page <= 30; page++) {
            if (given.run().size() > 0 && drawn.add(given.run())) {
                checkLessonPage(given.run(), "page " + page);
            }
            given.type("");
        }
        assertTrue(drawn.size() > 1);
    }

    private static void checkLessonPage(Run run, String page) {
        for (Language language : Language.values()) {
            for (Picture.Shape shape : List.of(Picture.Shape.PHONE, Picture.Shape.SCREEN, Picture.Shape.TALL)) {
                String where = page + " " + shape + " " + language;
                Drawing drawing = Drawing.of(run, shape, language);
                assertNoLabelMisleads(drawing, where);
                for (Element event : drawing.all("halo")) {
                    Element step = parentOf(event);
                    var placement = Given.stepOf(run, Integer.parseInt(step.getAttribute("data-step")))
                            .placement();
                    // A phone's row may have no room, and leave it to the mark and the legend.
                    if (shape != Picture.Shape.PHONE && (placement.isTooLate() || placement.isFiltered())) {
                        assertTrue(within(step, "label").stream().anyMatch(LabelsTest::namesAnEvent), where);
                    }
                }
            }
        }
    }

    @Test
    void sessionsWithTheSameEdgesEachHaveTheirOwnLabel() {
        Run run = given("set window session 5s", "set trigger count 1", "a,1000", "b,1000")
                .run();
        assertEquals(
                List.of("0", "1"),
                Drawing.of(run, Picture.Shape.SCREEN, Language.EN).all("label").stream()
                        .filter(label -> wordsOf(label).startsWith("EARLY"))
                        .map(label -> parentOf(label).getAttribute("data-window"))
                        .toList());
    }

    @Test
    void crowdedLessonKeepsItsWordsEvenOnAPhone() {
        Run run = given("load 10-partitions").run();
        List<String> words = Drawing.of(run, Picture.Shape.PHONE, Language.EN).all("label").stream()
                .map(Drawing::wordsOf)
                .toList();
        assertTrue(words.containsAll(List.of("@2 none", "@2 idle", "DROPPED")), words::toString);
    }

    private static void assertNoLabelMisleads(Drawing drawing, String where) {
        List<Element> marks = Stream.of("halo", "timer", "bar", "arrow", "dash")
                .flatMap(kind -> drawing.all(kind).stream())
                .toList();
        List<Box> boxes = marks.stream().map(Drawing::boxOf).toList();
        List<Box> lines =
                LINES.stream().flatMap(colour -> drawing.line(colour).stream()).toList();
        for (Element label : drawing.all("label")) {
            String what = where + ": " + wordsOf(label) + " at " + boxOf(label);
            Stream<Box> ownMarks =
                    marks.stream().filter(mark -> names(label, mark)).map(Drawing::boxOf);
            Stream<Box> ownLines = namesALine(label) ? lines.stream().map(line -> line.grown(6, 4)) : Stream.empty();
            List<Box> own = Stream.concat(ownMarks, ownLines).toList();
            List<Box> others = boxes.stream().filter(box -> !own.contains(box)).toList();

            Box plate = boxOf(label);
            assertFalse(others.stream().anyMatch(plate.grown(-ROUNDING, -ROUNDING)::overlaps), what);
            List<Element> leaders = within(label, "leader");
            if (leaders.isEmpty()) {
                assertTrue(gap(plate, own) <= 10 + ROUNDING, what + " is far from its mark");
                assertTrue(gap(plate, others) > 1.9 * gap(plate, own), what + " is near another mark");
            } else {
                List<Box> pieces = Drawing.piecesOf(leaders.get(0));
                String[] move = leaders.get(0).getAttribute("d").split(" ");
                Box start = Box.around(Double.parseDouble(move[1]), Double.parseDouble(move[2]), 0, 0);
                assertEquals(0, gap(start, own), ROUNDING, what + " is tied to another mark");
                assertTrue(pieces.get(1).gapTo(plate) < 3, what + " is apart from its leader");
                assertTrue(gap(pieces.get(1), others) > 0, what + " has a leader through a mark");
            }
        }
    }

    private static double gap(Box box, List<Box> others) {
        return others.stream().mapToDouble(box::gapTo).min().orElse(Double.MAX_VALUE);
    }

    /** A label is in the element of what it names, which is what a click chooses. Its colour tells which mark in that. */
    private static boolean names(Element label, Element mark) {
        if (wordsOf(label).matches("\\d+ (windows|个窗口)|×\\d+")) {
            return is(mark, "bar");
        }
        if (parentOf(label) != parentOf(mark)) {
            return false;
        }
        if (is(mark, "halo")) {
            return namesAnEvent(label);
        }
        boolean isAboutLines = LINES.stream().anyMatch(colour -> hasColour(label, colour));
        return is(mark, "timer") ? hasColour(label, "fire") : isAboutLines != is(mark, "bar");
    }

    private static boolean namesAnEvent(Element label) {
        return hasColour(label, "lost") || hasColour(label, "text");
    }

    /** A name on its line, where a line leaves the right edge, and a state that is said farther down. */
    private static boolean namesALine(Element label) {
        return parentOf(label).hasAttribute("pointer-events")
                || wordsOf(label).matches(".*(→|idle|catching up|空闲|追赶中)");
    }

    private static boolean hasColour(Element label, String colour) {
        return is((Element) label.getElementsByTagName("text").item(0), "fill-" + colour);
    }
}
