package tidemark.engine;

import tidemark.engine.time.Partitions;
import tidemark.engine.time.Ticks;
import tidemark.engine.window.LiveWindows;

/** Finds the ticks that are worth running. A year has 157 million, and nearly all of them change nothing. */
record BusyTicks(Ticks ticks, Partitions partitions, LiveWindows windows, ProcessOperator process) {
    /** After so much work in one step, the rest of the windows' timers are run together at its last tick. */
    private static final int WORK_TICK_BY_TICK = 10_000;

    /**
     * The first after the clock that may change anything on the way to {@code until}. It may lie beyond that.
     *
     * @param work how many ticks have been run in this step, and how many things have happened in them
     */
    long next(long clock, long until, int work) {
        long awaited = Math.min(until, process.nextTimer());
        if (work < WORK_TICK_BY_TICK) {
            awaited = Math.min(awaited, windows.nextTimer());
        }
        long busy = partitions.nextBusyTime(awaited);
        if (busy == Long.MAX_VALUE) {
            return busy;
        }
        long first = ticks.firstAfter(clock);
        return busy <= clock ? first : Math.max(first, ticks.lastAtOrBefore(busy));
    }
}
