package tidemark.engine.window;

import tidemark.engine.time.Watermark;

/**
 * A window's result.
 *
 * @param watermark the windows' watermark at that moment
 * @param clock the clock at that moment
 */
public record Firing(WindowState state, Cause cause, Watermark watermark, long clock) {
    public enum Cause {
        /** The watermark reached the window's last millisecond. */
        WATERMARK,
        /** An event joined a window that was complete already. */
        LATE_EVENT,
        /** The clock reached the end of a processing-time window. */
        CLOCK
    }

    /** Whether the window has not fired before. */
    public boolean isFirst() {
        return state.firings() == 1;
    }

    public String key() {
        return state.key();
    }

    public TimeWindow window() {
        return state.window();
    }
}
