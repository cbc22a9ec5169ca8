package tidemark.picture;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import tidemark.engine.Placement;
import tidemark.engine.window.Assignment;
import tidemark.engine.window.TimeWindow;
import tidemark.engine.window.WindowStage;

/**
 * Windows that overlap would smear as bands. Each has a bracket in a lane above the rows instead, and an event has a
 * stroke in the same order for each of its windows, dashed for one that it missed.
 */
final class Lanes {
    private static final int MOST = 6;
    private static final double HEIGHT = 13;
    private static final double LEAST_PITCH = 8;

    private final Map<TimeWindow, Integer> laneOf = new HashMap<>();
    private final List<WindowBand> bands = new ArrayList<>();
    private int count;

    /** Where not all have room, those that fire come first, and then those that are due soonest. */
    Lanes(List<WindowBand> unsorted) {
        List<WindowBand> all = unsorted.stream()
                .sorted(Comparator.comparing(WindowBand::window))
                .toList();
        boolean isCrowded = all.stream().anyMatch(band -> !place(band));
        if (isCrowded) {
            laneOf.clear();
            bands.clear();
            all.stream()
                    .sorted(Comparator.comparing((WindowBand band) -> !band.fires())
                            .thenComparingLong(band -> band.window().end()))
                    .forEach(this::place);
        }
    }

    private boolean place(WindowBand band) {
        var used = new BitSet();
        laneOf.forEach((other, lane) -> used.set(lane, used.get(lane) || other.overlaps(band.window())));
        int lane = used.nextClearBit(0);
        if (lane < MOST) {
            laneOf.put(band.window(), lane);
            bands.add(band);
            count = Math.max(count, lane + 1);
        }
        return lane < MOST;
    }

    List<WindowBand> bands() {
        return bands;
    }

    double height() {
        return count == 0 ? 0 : count * HEIGHT + 6;
    }

    void bracket(Svg group, WindowBand band, Frame frame) {
        double left = frame.x(band.window().start()) + 2;
        double width = Math.max(4, frame.x(band.window().end()) - 2 - left);
        double top = frame.top() - height() + 3 + HEIGHT * laneOf.getOrDefault(band.window(), 0);
        group.rect(left, top, width, HEIGHT - 3).tint(Colour.WINDOW, 0.2);
        Pen.BRACKET.draw(group.path("M", left, top + HEIGHT - 3, "V", top, "h", width, "v", HEIGHT - 3));
    }

    /** Of more windows than its row has room for, a sample from the first to the last. */
    static void strokes(Svg group, Placement event, Frame frame, int row, LabelPlacer labels) {
        List<Assignment> all = event.assignments();
        int count = (int) Math.min(all.size(), Math.min(MOST, frame.rowHeight() / LEAST_PITCH));
        List<Assignment> shown = IntStream.range(0, count)
                .mapToObj(i -> all.get(i * (all.size() - 1) / Math.max(1, count - 1)))
                .toList();
        double pitch = Math.min(11, (frame.rowHeight() - 6) / count);
        for (int i = 0; i < shown.size(); i++) {
            double left = frame.x(shown.get(i).window().start()) + 2;
            double right = Math.max(left + 4, frame.x(shown.get(i).window().end()) - 2);
            double y = frame.y(row) + pitch * (i - (shown.size() - 1) / 2.0);
            double tick = Math.min(4, pitch / 2);
            boolean isMissed = shown.get(i).stage() == WindowStage.FORGOTTEN;
            group.path("M", left, y - tick, "v", 2 * tick, "M", left, y, "H", right, "m 0", -tick, "v", 2 * tick)
                    .stroke(isMissed ? Colour.LOST : Colour.WINDOW, Math.min(isMissed ? 3 : 2.5, pitch / 2))
                    .dashed(isMissed ? "6 4" : "none");
            labels.keepOffLine(Colour.WINDOW, left, y, right, y);
        }
    }
}
