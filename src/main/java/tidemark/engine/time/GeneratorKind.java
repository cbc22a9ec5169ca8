package tidemark.engine.time;

/** The formula that turns the highest timestamp so far into a watermark. */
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

    /**
     * What is taken off besides the bound. With a bound of 10s and a max of 34s, an event at 24s is within the bound and
     * may still come. A watermark of 24s would say that it cannot, so Flink's own generator stops 1 ms short, at 23.999s.
     */
    long margin() {
        return this == BOUNDED ? 1 : 0;
    }

    long currentMaxTimestamp(long highest) {
        return this == CLASSIC ? Math.max(0, highest) : highest;
    }
}
