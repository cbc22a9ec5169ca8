package tidemark.engine.window;

import tidemark.engine.time.Watermark;

/**
 * A window's result.
 *
 * @param repeats how often in a row it gave this very result, as when one jump of the watermark passes many intervals
 * @param timer the time that it was due at; with repeats, the first
 * @param watermark the windows' watermark at that moment
 */
public record Firing(WindowState state, Cause cause, Timing timing, long repeats, long timer, Watermark watermark) {

    public enum Cause {
        /** The watermark reached the window's last millisecond. */
        WATERMARK,

        /** An event joined a window that was complete already. */
        LATE_EVENT,

        /** The clock reached the end of a processing-time window. */
        CLOCK,

        /** The watermark reached a multiple of the trigger's interval. */
        INTERVAL,

        /** An event made the trigger's count full. */
        COUNT
    }

    /** Whether the window was still open, had just become complete, or was so already. */
    public enum Timing {
        EARLY,
        ON_TIME,
        LATE
    }

    /** Whether the window has not fired before. */
    public boolean isFirst() {
        return state.firings() == repeats;
    }

    /** Whether it takes the place of a result that was given as complete. */
    public boolean isCorrection() {
        long earlier = state.firings() - repeats;
        return switch (timing) {
            case EARLY -> false;
            case ON_TIME -> earlier > state.earlyFirings();
            case LATE -> earlier > 0;
        };
    }

    public String key() {
        return state.key();
    }

    public long count() {
        return state.count();
    }

    public TimeWindow window() {
        return state.window();
    }

    /** Whether the next is the same early result again. */
    public boolean isRepeatedBy(Firing next) {
        return cause == Cause.INTERVAL
                && next.cause == cause
                && next.timing == timing
                && next.key().equals(key())
                && next.state.assigned().equals(state.assigned())
                && next.count() == count();
    }

    public Firing followedBy(Firing repeat) {
        return new Firing(repeat.state, cause, timing, repeats + repeat.repeats, timer, repeat.watermark);
    }
}
