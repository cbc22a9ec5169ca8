package tidemark.engine.window;

import java.util.List;
import tidemark.engine.time.Due;

/**
 * One of an event's windows, as the event found it.
 *
 * @param merged the sessions that became part of this one
 */
public record Assignment(TimeWindow window, WindowStage stage, Windowing rules, List<TimeWindow> merged) {
    public Due due() {
        return rules.due(window);
    }

    /** The watermark at which the window is forgotten. */
    public long cleanupTime() {
        return rules.cleanupTime(window);
    }
}
