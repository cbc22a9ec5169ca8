package tidemark.engine.window;

/**
 * A window as an operator knows it. Nearly always it is a {@link TimeWindow}; only SQL in a time zone has another kind.
 * Windows sort by their ends.
 */
public sealed interface Window extends Comparable<Window> permits TimeWindow, ZonedWindow {
    long start();

    long end();

    /** The last timestamp that belongs to it, and so the watermark that completes it. */
    long maxTimestamp();

    /** Its edges in epoch milliseconds, as a result gives them. */
    TimeWindow inInstants();

    /** Another of the same kind. */
    Window withEdges(long start, long end);

    /** Sessions [0s, 5s) and [5s, 10s) share no millisecond, yet Flink merges them: touching is enough. */
    default boolean intersects(Window other) {
        return start() <= other.end() && end() >= other.start();
    }

    default boolean covers(Window other) {
        return start() <= other.start() && end() >= other.end();
    }

    /** The smallest window that covers both. */
    default Window cover(Window other) {
        return withEdges(Math.min(start(), other.start()), Math.max(end(), other.end()));
    }

    @Override
    default int compareTo(Window other) {
        return end() != other.end() ? Long.compare(end(), other.end()) : Long.compare(start(), other.start());
    }
}
