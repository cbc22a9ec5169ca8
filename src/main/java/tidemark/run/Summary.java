package tidemark.run;

/**
 * Where a run's events went, and what became of its windows.
 *
 * @param partlyLost how many of the accepted events are missing from a result all the same
 */
public record Summary(
        long accepted,
        long partlyLost,
        long dropped,
        long sideOutput,
        long windowsFired,
        long repeatFirings,
        long windowsOpen) {
    public long events() {
        return accepted + tooLate();
    }

    /** The events that Flink counts as late. */
    public long tooLate() {
        return dropped + sideOutput;
    }

    /** The events that some result lacks. */
    public long lost() {
        return tooLate() + partlyLost;
    }
}
