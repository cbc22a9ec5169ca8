package tidemark.engine.window;

import java.util.List;
import java.util.Optional;
import tidemark.engine.time.Due;

/**
 * One of an event's windows, as the event found it.
 *
 * @param wall the window in wall times, which differ from instants only under SQL in a zone
 * @param mergedWalls the sessions that became part of this one
 */
public record Assignment(TimeWindow wall, WindowStage stage, WindowRules rules, List<TimeWindow> mergedWalls) {
    /** A live window, as an event would find it now. */
    public static Assignment of(WindowState state) {
        WindowStage stage = state.isComplete() ? WindowStage.COMPLETE : WindowStage.OPEN;
        return new Assignment(state.wall(), stage, state.rules(), List.of());
    }

    public static Optional<Assignment> first(WindowStage stage, List<Assignment> among) {
        return among.stream().filter(each -> each.stage == stage).findFirst();
    }

    /** Whether the watermark has reached its cleanup time, so that it takes no more events. */
    public boolean isWindowLate() {
        return stage == WindowStage.FORGOTTEN;
    }

    public TimeWindow window() {
        return rules.assigner().inInstants(wall);
    }

    public List<TimeWindow> merged() {
        return mergedWalls.stream().map(rules.assigner()::inInstants).toList();
    }

    /** When it is complete. */
    public Due due() {
        return rules.due(wall);
    }

    /** The watermark, or the clock, at which it is forgotten. */
    public long cleanupTime() {
        return rules.forgottenAt(wall).time();
    }
}
