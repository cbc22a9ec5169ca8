package tidemark.picture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import tidemark.answer.Wording;
import tidemark.engine.Settings;
import tidemark.engine.window.TimeWindow;
import tidemark.engine.window.WindowState;

/** A window in the picture. Keys that share the same window share its band; a session is its key's own. */
public record WindowBand(List<WindowLife> lives) {
    static List<WindowBand> of(StepRange range, Settings settings) {
        boolean isSession = settings.windowRules().merges();
        var groups = new LinkedHashMap<Object, List<WindowLife>>();
        for (WindowLife life : range.lives()) {
            if (life.window().end() > range.extent().from()
                    && life.window().start() < range.extent().to()) {
                groups.computeIfAbsent(isSession ? life : life.opening.assigned(), unused -> new ArrayList<>())
                        .add(life);
            }
        }
        groups.values().forEach(lives -> lives.sort(Comparator.comparingInt(life -> life.opened.step())));
        return groups.values().stream().map(WindowBand::new).toList();
    }

    WindowLife first() {
        return lives.get(0);
    }

    TimeWindow window() {
        return first().window();
    }

    /** Whether it is this window in this row. Sessions of two keys, or of one key in turn, can have the same edges. */
    boolean is(WindowState state, int row) {
        return lives.stream()
                .anyMatch(life -> life.key.equals(state.key())
                        && life.opening.assigned().equals(state.assigned())
                        && life.opened.row() <= row
                        && life.ended.filter(at -> at.row() < row).isEmpty());
    }

    boolean fires() {
        return lives.stream().anyMatch(life -> !life.firings.isEmpty());
    }

    /** Whether it opens, fires or ends in the range. */
    boolean changes() {
        return fires() || lives.stream().anyMatch(life -> life.opened.row() >= 0 || life.ended.isPresent());
    }

    /** The band: solid while the window is open, dashed while it is only kept, and closed off when it is forgotten. */
    void draw(Svg group, Frame frame, Colour colour) {
        WindowLife first = first();
        double left = frame.x(window().start()) + 1.5;
        double width = Math.max(4, frame.x(window().end()) - 1.5 - left);
        double top = frame.top(first.opened.row()) + (first.opened.row() < 0 ? 0 : 2);
        double end = first.ended
                .map(at -> first.isMerged ? frame.top(at.row()) + 2 : frame.y(at.row()))
                .orElse(frame.bottom() + 9);
        double complete =
                first.completed.map(at -> Math.min(end, frame.y(at.row()))).orElse(end);
        open(group.rect(left, top, width, complete - top).set("rx", 5), colour).set("stroke-opacity", 0.75);
        if (end > complete) {
            Pen.KEPT.draw(group.rect(left, complete, width, end - complete));
            if (first.ended.isPresent() && !first.isMerged) {
                Pen.FORGOTTEN.draw(group.path("M", left, end, "h", width));
            }
        }
    }

    static Svg open(Svg rect, Colour colour) {
        return rect.tint(colour, 0.17).stroke(colour, 1.5);
    }

    public String title(Wording wording) {
        return wording.say("page.window", window());
    }
}
