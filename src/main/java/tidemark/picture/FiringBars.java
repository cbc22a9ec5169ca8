package tidemark.picture;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tidemark.answer.Wording;
import tidemark.engine.Step;
import tidemark.engine.window.Firing;
import tidemark.engine.window.TimeWindow;
import tidemark.engine.window.WindowState;
import tidemark.table.Remarks;

/** A bar across its window for each firing, and for each window that leaves events unreported. Those that overlap stand below each other. */
final class FiringBars {
    private static final int MOST_LINES = 3;
    private static final int MOST_BARS = 60;

    /** With more lines than this in all, the picture would be scaled down too far, so fewer bars are stacked. */
    private static final int LINES_IN_ALL = 21;

    /** More bars than this in a row are counted, where their words do not fit in them. */
    private static final int NAMED_BESIDE = 3;

    private static final double LEAST_WIDTH = 12;
    private static final double HEIGHT = 22;

    /** One window's results of one kind, for all keys, with its words from the fullest to the shortest. */
    private record Bar(WindowState first, Pen kind, List<String> wordings, int line) {
        TimeWindow window() {
            return first.window();
        }
    }

    /** A bar in the picture, and the element that it shares with its label. */
    private record Drawn(Bar bar, Box box, Svg group) {}

    private final Wording wording;
    private final KeyNames names;
    private final boolean namesKeys;
    private final List<List<Bar>> byRow = new ArrayList<>();
    private final List<List<Drawn>> drawn = new ArrayList<>();
    private final List<Integer> leftOut = new ArrayList<>();

    FiringBars(Wording wording, StepRange range, KeyNames names, boolean namesKeys) {
        this.wording = wording;
        this.names = names;
        this.namesKeys = namesKeys;
        int rows = range.to() - range.from() + 1;
        int lines = MOST_LINES;
        do {
            int most = lines--;
            byRow.clear();
            leftOut.clear();
            range.steps().forEach(step -> arrange(step, most));
        } while (lines > 0
                && IntStream.range(0, byRow.size()).map(this::moreLines).sum()
                        > Math.max(MOST_LINES, LINES_IN_ALL - rows));
    }

    private void arrange(Step step, int lines) {
        var groups = new LinkedHashMap<List<Object>, List<Firing>>();
        for (Firing each : step.fired()) {
            groups.computeIfAbsent(List.of(each.window(), each.timing()), unused -> new ArrayList<>())
                    .add(each);
        }
        var unreported = new LinkedHashMap<TimeWindow, List<WindowState>>();
        for (WindowState state : step.unreported()) {
            unreported
                    .computeIfAbsent(state.window(), unused -> new ArrayList<>())
                    .add(state);
        }
        var bars = new ArrayList<Bar>();
        for (List<WindowState> states : unreported.values()) {
            int events =
                    states.stream().mapToInt(state -> state.unreported().size()).sum();
            var words = List.of(wording.say("page.unreported", events), wording.say("page.unreportedBrief", events));
            add(bars, lines, states.get(0), Pen.UNREPORTED, () -> words);
        }
        for (List<Firing> firings : groups.values()) {
            Firing first = firings.get(0);
            add(bars, lines, first.state(), Pen.of(first.timing()), () -> wordings(firings));
        }
        byRow.add(bars);
        leftOut.add(groups.size() + unreported.size() - bars.size());
    }

    private static void add(List<Bar> bars, int lines, WindowState first, Pen kind, Supplier<List<String>> wordings) {
        var used = new BitSet();
        bars.stream().filter(other -> other.window().overlaps(first.window())).forEach(other -> used.set(other.line()));
        if (used.nextClearBit(0) < lines && bars.size() < MOST_BARS) {
            bars.add(new Bar(first, kind, wordings.get(), used.nextClearBit(0)));
        }
    }

    /** The shortest is the total over all keys. */
    private List<String> wordings(List<Firing> firings) {
        String label = Remarks.label(wording, firings.get(0));
        String results = firings.stream().map(FiringBars::result).collect(Collectors.joining("+"));
        Stream<String> byKey = firings.stream().map(firing -> names.of(firing.key()) + " " + result(firing));
        String named = namesKeys ? byKey.collect(Collectors.joining(" · ")) : results;
        List<WindowState> states = firings.stream().map(Firing::state).toList();
        Optional<BigDecimal> sum =
                states.stream().map(WindowState::sum).filter(Objects::nonNull).reduce(BigDecimal::add);
        String total = result(
                sum.orElse(null), states.stream().mapToLong(WindowState::count).sum());
        return List.of(label + " " + named, named, results, total);
    }

    private static String result(Firing firing) {
        return result(firing.state().sum(), firing.count());
    }

    private static String result(@Nullable BigDecimal sum, long count) {
        return sum == null ? Long.toString(count) : "Σ" + sum.toPlainString();
    }

    /** How many lines a row needs beyond its first. */
    int moreLines(int row) {
        return byRow.get(row).stream().mapToInt(Bar::line).max().orElse(0);
    }

    /** {@code groupOf} gives the element for a window's bar in a row. */
    void draw(BiFunction<WindowState, Integer, Svg> groupOf, Frame frame, LabelPlacer labels) {
        for (int row = 0; row < byRow.size(); row++) {
            var inRow = new ArrayList<Drawn>();
            for (Bar bar : byRow.get(row)) {
                Box box = boxOf(bar, row, frame);
                Svg group = groupOf.apply(bar.first(), row);
                bar.kind().draw(group.rect(box).set("rx", 5).classed("bar"));
                labels.keepOffMark(box);
                inRow.add(new Drawn(bar, box, group));
            }
            drawn.add(inRow);
        }
    }

    /** Words go in the bar, or else beside it. A count of bars is about the step, whose element {@code stepOf} gives. */
    void label(IntFunction<Svg> stepOf, LabelPlacer labels) {
        for (int row = 0; row < drawn.size(); row++) {
            List<Drawn> bars = drawn.get(row);
            boolean areFew = bars.size() <= NAMED_BESIDE;
            boolean isAnyUnnamed = leftOut.get(row) > 0;
            for (Drawn each : bars) {
                Bar bar = each.bar();
                Colour colour = bar.kind() == Pen.UNREPORTED ? Colour.LOST : Colour.FIRE;
                List<String> words =
                        bar.kind() == Pen.LATE && areFew ? bar.wordings().subList(0, 1) : bar.wordings();
                boolean isInside = labels.inside(
                        each.group(), each.box(), words, bar.kind() == Pen.ON_TIME ? Colour.PAPER : colour);
                if (!isInside && areFew) {
                    labels.beside(each.group(), each.box(), row, bar.wordings(), colour);
                } else if (!isInside) {
                    isAnyUnnamed = true;
                }
            }
            if (isAnyUnnamed) {
                count(stepOf.apply(row), row, labels);
            }
        }
    }

    /** Any of the bars will do to stand beside, the last by preference. */
    private void count(Svg step, int row, LabelPlacer labels) {
        List<Drawn> bars = drawn.get(row);
        int all = bars.size() + leftOut.get(row);
        var words = List.of(wording.say("page.windowCount", all), "×" + all);
        for (int at = bars.size() - 1; at >= 0; at--) {
            if (labels.beside(step, bars.get(at).box(), row, words, Colour.FIRE)) {
                return;
            }
        }
    }

    private static Box boxOf(Bar bar, int row, Frame frame) {
        double left = frame.x(bar.window().start()) + 1.5;
        double right = frame.x(bar.window().end()) - 1.5;
        double y = frame.y(row) + Frame.LINE * bar.line();
        return Box.around((left + right) / 2, y, Math.max(LEAST_WIDTH, right - left), HEIGHT);
    }
}
