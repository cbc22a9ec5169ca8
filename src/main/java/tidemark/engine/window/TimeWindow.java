package tidemark.engine.window;

/** The times from {@code start} up to, but without, {@code end}. */
public record TimeWindow(long start, long end) implements Window {
    /** [21s, 24s) holds nothing after 23.999s, so a watermark of 23.999s already completes it. */
    @Override
    public long maxTimestamp() {
        return end - 1;
    }

    /** Whether the two share a millisecond. */
    public boolean overlaps(TimeWindow other) {
        return start < other.end && other.start < end;
    }

    @Override
    public TimeWindow inInstants() {
        return this;
    }

    @Override
    public TimeWindow withEdges(long start, long end) {
        return new TimeWindow(start, end);
    }
}
