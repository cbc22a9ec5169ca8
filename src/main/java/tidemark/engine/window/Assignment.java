package tidemark.engine.window;

import java.util.List;
import java.util.Optional;
import tidemark.engine.time.Due;

/**
 * One of an event's windows, as the event found it.
 *
 * @param mergedSessions those that became part of this one
 */
public record Assignment(Window assigned, WindowStage stage, WindowRules rules, List<Window> mergedSessions) {
    static Assignment of(Window window, List<Window> mergedSessions, WindowRules rules, long watermark) {
        return new Assignment(window, WindowStage.of(window, rules, watermark), rules, mergedSessions);
    }

    /** A live window, as an event would find it now. */
    public static Assignment of(WindowState state) {
        WindowStage stage = state.isComplete() ? WindowStage.COMPLETE : WindowStage.OPEN;
        return new Assignment(state.assigned(), stage, state.rules(), List.of());
    }

    public static Optional<Assignment> first(WindowStage stage, List<Assignment> among) {
        return among.stream().filter(each -> each.stage == stage).findFirst();
    }

    /** Whether it took no more events. */
    public boolean isWindowLate() {
        return stage == WindowStage.FORGOTTEN;
    }

    public TimeWindow window() {
        return assigned.inInstants();
    }

    public List<TimeWindow> merged() {
        return mergedSessions.stream().map(Window::inInstants).toList();
    }

    /** When it is complete. */
    public Due due() {
        return rules.due(assigned);
    }

    /** The watermark, or the clock, at which it is forgotten. */
    public long cleanupTime() {
        return rules.forgottenAt(assigned).time();
    }
}
