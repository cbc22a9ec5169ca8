package tidemark.engine;

/** The formula that turns the highest timestamp so far into a watermark: Flink's {@code WatermarkGenerator}. */
public enum Generator {
    /** The hand-written one of most tutorials: max - bound, with a max that starts at 0. */
    CLASSIC,
    /** {@code forBoundedOutOfOrderness}: max - bound - 1. */
    BOUNDED,
    /** {@code noWatermarks}: they come by hand or not at all. */
    MANUAL;

    /** The highest timestamp of a partition that has had no event. */
    static final long NO_TIMESTAMP = Long.MIN_VALUE;

    Watermark watermarkFor(long timestamp, long bound) {
        return this == MANUAL || timestamp == NO_TIMESTAMP ? Watermark.NONE : new Watermark(timestamp - lag(bound));
    }

    /**
     * How far the watermark trails the timestamp it is made from. With a bound of 10s and a max of 34s, an event at
     * 24s is within the bound and may still come. A watermark of 24s would say that it cannot, so Flink's own
     * generator stops 1 ms short, at 23.999s.
     */
    public long lag(long bound) {
        return this == BOUNDED ? bound + 1 : bound;
    }

    long currentMaxTimestamp(long highest) {
        return this == CLASSIC ? Math.max(0, highest) : highest;
    }
}
