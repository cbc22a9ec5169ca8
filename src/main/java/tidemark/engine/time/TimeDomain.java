package tidemark.engine.time;

/** The two things that a window can wait for. */
public enum TimeDomain {
    /** The watermark. */
    EVENT_TIME,
    /** The clock. */
    PROCESSING_TIME;

    /** How far this kind of time has come. */
    public long now(Watermark watermark, long clock) {
        return this == EVENT_TIME ? watermark.time() : clock;
    }
}
