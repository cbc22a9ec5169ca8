package tidemark.engine.window;

import java.util.List;
import tidemark.engine.time.Due;

/**
 * One of an event's windows, as the event found it.
 *
 * @param cleanupTime the watermark at which the window is forgotten
 * @param merged the sessions that became part of this one
 */
public record Assignment(TimeWindow window, WindowStage stage, Due due, long cleanupTime, List<TimeWindow> merged) {}
