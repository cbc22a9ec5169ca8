package tidemark.picture;

import static tidemark.engine.Setting.PARTITIONS;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import tidemark.answer.Wording;
import tidemark.engine.Settings;
import tidemark.engine.Step;
import tidemark.engine.time.PartitionStatus;
import tidemark.engine.time.Watermark;
import tidemark.text.Text;

/** The lines that only ever go right and down: the watermark, each partition's, and currentMaxTimestamp. */
record Staircases(Wording wording, Frame frame) {
    /** What lies left of the watermark is under water. */
    void water(Svg plot) {
        if (wording.settings().hasWatermarks()) {
            List<Object> outline = stairs(
                    frame.range().opening().time(), step -> step.watermark().time(), true);
            outline.addAll(List.of("H", frame.left(), "V", Frame.TOP, "Z"));
            plot.path(outline.toArray()).fill(Colour.WATER).set("fill-opacity", 0.13);
        }
    }

    void lines(Svg plot, int mostPartitions) {
        Svg lines = plot.add("g").set("pointer-events", "none").set("stroke-linejoin", "round");
        Settings settings = wording.settings();
        if (!settings.hasWatermarks()) {
            line(lines, Long.MIN_VALUE, Step::clock).stroke(Colour.WATER, 3.5);
            return;
        }
        if (settings.get(PARTITIONS) == 1 && settings.usesEventTimes()) {
            line(
                            lines,
                            Long.MIN_VALUE,
                            step -> step.placement() == null
                                    ? Long.MIN_VALUE
                                    : step.placement().highest())
                    .stroke(Colour.FAINT, 2)
                    .set("stroke-dasharray", "2 5")
                    .set("stroke-linecap", "round");
        }
        var changes = new TreeMap<Integer, StringJoiner>();
        for (int index = 0;
                settings.get(PARTITIONS) > 1 && index < Math.min(mostPartitions, settings.get(PARTITIONS));
                index++) {
            partition(lines, index, changes);
        }
        changes.forEach((step, words) -> lines.label(
                        frame.right() - 8, frame.y(step) - 12, "end", 15, Text.clip(words.toString(), 36))
                .standingOut(Colour.WATER));
        line(lines, frame.range().opening().time(), step -> step.watermark().time())
                .stroke(Colour.WATER, 3.5);
    }

    /** A partition's own watermark, named where it moves. Changes of its state are noted for the margin. */
    private void partition(Svg lines, int index, Map<Integer, StringJoiner> changes) {
        line(
                        lines,
                        Long.MIN_VALUE,
                        step -> step.partitions().get(index).watermark().time())
                .stroke(Colour.WATER, 1.5)
                .set("stroke-dasharray", "6 4");
        var previous =
                new PartitionStatus(index + 1, Watermark.NONE, Watermark.NONE, PartitionStatus.State.ALIGNED, false);
        for (Step step : frame.range().steps()) {
            PartitionStatus status = step.partitions().get(index);
            double x = frame.x(status.watermark().time());
            double y = frame.y(step.number());
            // Where it makes the windows' watermark, the solid line says enough.
            if (!status.watermark().equals(previous.watermark())
                    && status.watermark().isAbove(step.watermark())
                    && frame.range().extent().contains(status.watermark().time())) {
                boolean fitsLeft = x - 44 > frame.left();
                lines.label(x + (fitsLeft ? -14 : 14), y - 9, fitsLeft ? "end" : "start", 14, "@" + status.number())
                        .standingOut(Colour.WATER);
            }
            if (status.state() != previous.state() && status.state() != PartitionStatus.State.ALIGNED) {
                changes.computeIfAbsent(step.number(), unused -> new StringJoiner(", "))
                        .add("@" + status.number() + " "
                                + wording.say(
                                        status.state() == PartitionStatus.State.IDLE
                                                ? "table.IDLE"
                                                : "table.CATCHING_UP"));
            }
            previous = status;
        }
    }

    private Svg line(Svg parent, long opening, ToLongFunction<Step> time) {
        return parent.path(stairs(opening, time, false).toArray());
    }

    /**
     * A stair comes in the middle of its row: the event met the line above it, and the firings lie on it. While the line
     * is off the left edge, only an outline is drawn there.
     */
    private List<Object> stairs(long opening, ToLongFunction<Step> time, boolean isOutline) {
        long from = frame.range().extent().from();
        long level = opening;
        var path = new ArrayList<Object>(List.of("M", frame.x(level), Frame.TOP));
        for (Step step : frame.range().steps()) {
            long next = time.applyAsLong(step);
            if (next > level) {
                double y = frame.y(step.number());
                boolean starts = level == Long.MIN_VALUE && !isOutline;
                path.addAll(List.of(
                        level >= from || isOutline ? "L" : "M", frame.x(starts ? next : level), y, "H", frame.x(next)));
                level = next;
            }
        }
        if (level >= from || isOutline) {
            path.addAll(List.of("V", frame.bottom()));
        }
        return path;
    }
}
