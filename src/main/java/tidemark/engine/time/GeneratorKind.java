package tidemark.engine.time;

/** The choices for the setting {@code generator}. */
public enum GeneratorKind {
    /** The hand-written one of most tutorials: max - bound, with a max that starts at 0. */
    CLASSIC,
    /** {@code forBoundedOutOfOrderness}: max - bound - 1. */
    BOUNDED,
    /** {@code noWatermarks}: they come by hand or not at all. */
    MANUAL;

    /** The one that Flink has built in. */
    public static GeneratorKind builtIn() {
        return BOUNDED;
    }

    /** Flink's {@code noWatermarks()}. */
    public static GeneratorKind none() {
        return MANUAL;
    }

    /** The highest timestamp of a partition that has had no event. */
    public static final long NO_TIMESTAMP = Long.MIN_VALUE;

    /** The milliseconds that it takes off besides the bound. */
    long margin() {
        return this == BOUNDED ? 1 : 0;
    }

    /** Its highest timestamp before any event. */
    long firstMaxTimestamp() {
        return this == CLASSIC ? 0 : NO_TIMESTAMP;
    }
}
