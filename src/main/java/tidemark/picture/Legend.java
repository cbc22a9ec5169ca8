package tidemark.picture;

import static tidemark.engine.Setting.PARTITIONS;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import tidemark.answer.Wording;
import tidemark.engine.Placement;
import tidemark.engine.Settings;
import tidemark.engine.Step;
import tidemark.text.Text;

/** The picture's legend. It names only what the picture has. */
final class Legend {
    private static final int SIZE = 15;
    private static final double LINE = 25;

    private interface Symbol {
        void draw(Svg parent, double x, double y);
    }

    private record Entry(String words, Symbol symbol) {}

    private final Wording wording;
    private final List<Entry> entries = new ArrayList<>();

    Legend(Wording wording, StepRange range, Marks marks, List<String> keys, List<String> omissions) {
        this.wording = wording;
        Settings settings = wording.settings();
        keys.forEach(
                key -> entries.add(new Entry(Text.clipMiddle(key, 14), (svg, x, y) -> marks.event(svg, key, x, y))));
        if (has(
                range,
                placement -> !placement.isTooLate()
                        && !keys.contains(placement.event().key()))) {
            add("otherKeys", Marks::otherKey);
        }
        add(
                !settings.hasWatermarks() ? "clock" : "watermark",
                (svg, x, y) -> line(svg, x, y).stroke(Colour.WATER, 3.5));
        if (settings.get(PARTITIONS) > 1 && settings.hasWatermarks()) {
            add(
                    "partition",
                    (svg, x, y) -> line(svg, x, y).stroke(Colour.WATER, 1.5).set("stroke-dasharray", "6 4"));
        } else if (settings.usesEventTimes()) {
            entries.add(new Entry(
                    "currentMaxTimestamp",
                    (svg, x, y) -> line(svg, x, y)
                            .stroke(Colour.FAINT, 2)
                            .set("stroke-dasharray", "2 5")
                            .set("stroke-linecap", "round")));
        }
        windows(settings);
        losses(range);
        omissions.forEach(words -> entries.add(new Entry(
                words, (svg, x, y) -> svg.label(x, y, "middle", SIZE, "…").fill(Colour.FAINT))));
    }

    private void windows(Settings settings) {
        add(
                "open",
                (svg, x, y) -> box(svg, x, y)
                        .fill(Colour.WINDOW)
                        .set("fill-opacity", 0.17)
                        .stroke(Colour.WINDOW, 1.5));
        add("fired", (svg, x, y) -> box(svg, x, y).fill(Colour.FIRE));
        if (settings.windowing().keepsFired()) {
            add(
                    "kept",
                    (svg, x, y) -> box(svg, x, y)
                            .set("fill", "none")
                            .stroke(Colour.FIRE, 1.5)
                            .set("stroke-dasharray", "5 4"));
            add("allowed", Marks::ring);
            add("forgotten", (svg, x, y) -> line(svg, x, y).stroke(Colour.TEXT, 4));
        }
    }

    private void losses(StepRange range) {
        if (has(range, Placement::isPartlyLost)) {
            add("missed", Marks::missed);
        }
        if (has(range, Placement::isTooLate)) {
            add("lost", Marks::cross);
        }
    }

    private static boolean has(StepRange range, Predicate<Placement> test) {
        return range.steps().stream()
                .map(Step::placement)
                .filter(Objects::nonNull)
                .anyMatch(test);
    }

    /** Draws it below the plot, and no higher than {@code top}. Returns the height of the whole picture. */
    double draw(Svg svg, Frame frame, double top) {
        double x = 8;
        double y = Math.max(top, frame.bottom()) + 24;
        for (Entry entry : entries) {
            double width = 32 + Svg.widthOf(entry.words(), SIZE);
            if (x + width > frame.width()) {
                x = 8;
                y += LINE;
            }
            entry.symbol().draw(svg, x + 12, y);
            svg.label(x + 30, y, "start", SIZE, entry.words()).fill(Colour.FAINT);
            x += width + 12;
        }
        return y + 16;
    }

    private void add(String key, Symbol symbol) {
        entries.add(new Entry(wording.say("page.legend." + key), symbol));
    }

    private static Svg line(Svg svg, double x, double y) {
        return svg.path("M", x - 11, y, "h 23");
    }

    private static Svg box(Svg svg, double x, double y) {
        return svg.rect(x - 11, y - 8, 23, 16).set("rx", 4);
    }
}
