package tidemark.engine.window;

import java.util.List;
import java.util.Optional;
import tidemark.engine.time.Due;

/**
 * One of an event's windows, as the event found it.
 *
 * @param merged the sessions that became part of this one
 */
public record Assignment(TimeWindow window, WindowStage stage, Windowing rules, List<TimeWindow> merged) {
    /** A live window, as an event would find it now. */
    public static Assignment of(WindowState state) {
        WindowStage stage = state.isComplete() ? WindowStage.COMPLETE : WindowStage.OPEN;
        return new Assignment(state.window(), stage, state.rules(), List.of());
    }

    public static Optional<Assignment> first(WindowStage stage, List<Assignment> among) {
        return among.stream().filter(each -> each.stage == stage).findFirst();
    }

    public Due due() {
        return rules.due(window);
    }

    /** The watermark at which the window is forgotten. */
    public long cleanupTime() {
        return rules.cleanupTime(window);
    }
}
