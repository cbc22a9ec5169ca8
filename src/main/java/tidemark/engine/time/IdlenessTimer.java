package tidemark.engine.time;

/**
 * Notices that a partition has gone quiet, as Flink's {@code WatermarksWithIdleness} does. It looks only on ticks, so
 * it takes longer than the timeout. With ticks every 200 ms, a timeout of 5s and a last event at 0s: the tick at 0.2s
 * finds the event, the one at 0.4s finds none and starts the timer, and 5.6s is the first tick more than 5s later.
 */
final class IdlenessTimer {
    private final long timeout;
    private boolean hadEvents;
    private boolean isRunning;
    private long startedAt;

    IdlenessTimer(long timeout) {
        this.timeout = timeout;
    }

    void onEvent() {
        hadEvents = true;
    }

    boolean hasRunOutAt(long tick) {
        if (hadEvents) {
            hadEvents = false;
            isRunning = false;
        } else if (!isRunning) {
            isRunning = true;
            startedAt = tick;
        }
        return timeout != WatermarkStrategy.NEVER_IDLE && isRunning && tick - startedAt > timeout;
    }

    /** Ticks before this time would leave the timer as it is. */
    long busyFrom() {
        if (timeout == WatermarkStrategy.NEVER_IDLE) {
            return Long.MAX_VALUE;
        }
        return hadEvents || !isRunning ? Long.MIN_VALUE : startedAt + timeout;
    }
}
