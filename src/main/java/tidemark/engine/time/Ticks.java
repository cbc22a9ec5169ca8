package tidemark.engine.time;

/** The moments at which Flink does its periodic work: one interval after the start, and every interval from there. */
public record Ticks(long start, long interval) {
    public long firstAfter(long time) {
        return lastAtOrBefore(time) + interval;
    }

    public long lastAtOrBefore(long time) {
        return time - Math.floorMod(time - start, interval);
    }
}
