package tidemark.picture;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tidemark.engine.Placement;
import tidemark.engine.Step;
import tidemark.engine.time.Due;
import tidemark.engine.window.Assignment;
import tidemark.engine.window.Firing;
import tidemark.engine.window.LiveWindows;
import tidemark.engine.window.TimeWindow;
import tidemark.engine.window.WindowStage;
import tidemark.explain.trial.WindowId;

/** One key's window, from the event that opened it until it is forgotten or merged into another. */
final class WindowLife {
    /** A step, and its row in the range: negative for one before it. */
    record At(int step, int row) {}

    record Fired(int step, Firing firing) {}

    final String key;
    final Assignment opening;
    final At opened;
    final List<Fired> firings = new ArrayList<>();

    /** From when it is only kept for late events. */
    Optional<At> completed;

    Optional<At> ended = Optional.empty();
    boolean isMerged;

    private WindowLife(String key, Assignment opening, At opened) {
        this.key = key;
        this.opening = opening;
        this.opened = opened;
        this.completed = Optional.of(opened).filter(unused -> wasComplete());
    }

    TimeWindow window() {
        return opening.window();
    }

    /** Whether it was complete when the range began, or when it was opened. */
    boolean wasComplete() {
        return opening.stage() == WindowStage.COMPLETE;
    }

    /** Follows the windows through a range's steps. */
    static final class Recorder {
        private final Map<WindowId, WindowLife> live = new HashMap<>();
        private final List<WindowLife> all = new ArrayList<>();

        Recorder(LiveWindows before) {
            Stream.concat(before.kept(), before.open())
                    .forEach(state ->
                            open(new WindowLife(state.key(), Assignment.of(state), new At(state.openedAt(), -1))));
        }

        List<WindowLife> all() {
            return all;
        }

        void add(Step step, int row) {
            var now = new At(step.number(), row);
            Placement placement = step.placement();
            if (placement != null) {
                placement.assignments().forEach(assignment -> join(placement.key(), assignment, now));
            }
            for (Firing firing : step.fired()) {
                requireNonNull(live.get(WindowId.of(firing.state()))).firings.add(new Fired(step.number(), firing));
            }
            for (WindowLife life : step.advanced() || !step.fired().isEmpty() ? live.values() : List.<WindowLife>of()) {
                Due due = life.opening.due();
                if (life.completed.isEmpty() && due.domain().now(step.watermark(), step.clock()) >= due.time()) {
                    life.completed = Optional.of(now);
                }
            }
            step.forgotten().forEach(state -> end(WindowId.of(state), now, false));
        }

        private void join(String key, Assignment assignment, At now) {
            if (assignment.stage() != WindowStage.FORGOTTEN
                    && !live.containsKey(new WindowId(key, assignment.window()))) {
                assignment.merged().forEach(session -> end(new WindowId(key, session), now, true));
                open(new WindowLife(key, assignment, now));
            }
        }

        private void open(WindowLife life) {
            all.add(life);
            live.put(new WindowId(life.key, life.window()), life);
        }

        private void end(WindowId id, At now, boolean isMerged) {
            WindowLife life = requireNonNull(live.remove(id));
            life.ended = Optional.of(now);
            life.isMerged = isMerged;
        }
    }
}
