package tidemark.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import tidemark.analysis.Chart;
import tidemark.engine.Placement;
import tidemark.engine.Settings;
import tidemark.engine.Step;

/** The picture's legend. It names only what the picture has. */
final class Legend {
    private static final int SIZE = 15;
    private static final double LINE = 25;

    private interface Symbol {
        void draw(Svg parent, double x, double y);
    }

    private record Entry(String words, Symbol symbol) {}

    private final Look look;
    private final List<Entry> entries = new ArrayList<>();

    Legend(Look look, Chart chart, Marks marks, List<String> keys, List<String> omissions) {
        this.look = look;
        Settings settings = look.settings();
        keys.forEach(
                key -> entries.add(new Entry(Text.clipMiddle(key, 14), (svg, x, y) -> marks.event(svg, key, x, y))));
        if (has(
                chart,
                placement -> !placement.isTooLate()
                        && !keys.contains(placement.event().key()))) {
            add("otherKeys", Marks::otherKey);
        }
        add(
                settings.time() == Settings.Time.PROCESSING ? "clock" : "watermark",
                (svg, x, y) -> line(svg, x, y).stroke(Ink.WATER, 3.5));
        if (settings.partitions() > 1 && settings.time() != Settings.Time.PROCESSING) {
            add(
                    "partition",
                    (svg, x, y) -> line(svg, x, y).stroke(Ink.WATER, 1.5).set("stroke-dasharray", "6 4"));
        } else if (settings.time() == Settings.Time.EVENT) {
            entries.add(new Entry(
                    "currentMaxTimestamp",
                    (svg, x, y) -> line(svg, x, y)
                            .stroke(Ink.FAINT, 2)
                            .set("stroke-dasharray", "2 5")
                            .set("stroke-linecap", "round")));
        }
        windows(settings);
        losses(chart);
        omissions.forEach(words -> entries.add(new Entry(
                words, (svg, x, y) -> svg.label(x, y, "middle", SIZE, "…").fill(Ink.FAINT))));
    }

    private void windows(Settings settings) {
        add(
                "open",
                (svg, x, y) -> box(svg, x, y)
                        .fill(Ink.WINDOW)
                        .set("fill-opacity", 0.17)
                        .stroke(Ink.WINDOW, 1.5));
        add("fired", (svg, x, y) -> box(svg, x, y).fill(Ink.FIRE));
        if (settings.allowedLateness() > 0 && settings.time() != Settings.Time.PROCESSING) {
            add(
                    "kept",
                    (svg, x, y) -> box(svg, x, y)
                            .set("fill", "none")
                            .stroke(Ink.FIRE, 1.5)
                            .set("stroke-dasharray", "5 4"));
            add("allowed", Marks::ring);
            add("forgotten", (svg, x, y) -> line(svg, x, y).stroke(Ink.TEXT, 4));
        }
    }

    private void losses(Chart chart) {
        if (has(chart, Placement::isPartlyLost)) {
            add("missed", Marks::missed);
        }
        if (has(chart, Placement::isTooLate)) {
            add("lost", Marks::cross);
        }
    }

    private static boolean has(Chart chart, Predicate<Placement> test) {
        return chart.steps().stream()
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
            svg.label(x + 30, y, "start", SIZE, entry.words()).fill(Ink.FAINT);
            x += width + 12;
        }
        return y + 16;
    }

    private void add(String key, Symbol symbol) {
        entries.add(new Entry(look.say("page.legend." + key), symbol));
    }

    private static Svg line(Svg svg, double x, double y) {
        return svg.path("M", x - 11, y, "h 23");
    }

    private static Svg box(Svg svg, double x, double y) {
        return svg.rect(x - 11, y - 8, 23, 16).set("rx", 4);
    }
}
