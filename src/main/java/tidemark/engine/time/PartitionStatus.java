package tidemark.engine.time;

/**
 * One partition at one moment.
 *
 * @param watermark the last one that it emitted
 * @param pending a higher one that waits for the next tick, or none
 * @param isSilenced whether idleness has stopped its ticks until its next event
 */
public record PartitionStatus(int number, Watermark watermark, Watermark pending, State state, boolean isSilenced) {
    public enum State {
        /** It counts toward the minimum. */
        ALIGNED,
        /** It has been quiet too long, and does not count. */
        IDLE,
        /** It is back from idleness but still below the windows' watermark, and does not count yet. */
        CATCHING_UP
    }

    /** Its watermark after the next tick. */
    public Watermark computed() {
        return pending.isAbove(watermark) ? pending : watermark;
    }

    /** Whether the windows' watermark cannot rise until this partition's does. */
    public boolean holdsBack(Watermark windows) {
        return state == State.ALIGNED && !watermark.isAbove(windows) && !windows.isEnd();
    }
}
