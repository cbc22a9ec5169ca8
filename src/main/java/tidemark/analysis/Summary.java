package tidemark.analysis;

/** Where a run's events went, and what became of its windows. */
public record Summary(
        long accepted, long dropped, long sideOutput, long windowsFired, long repeatFirings, long windowsOpen) {
    public long events() {
        return accepted + lost();
    }

    public long lost() {
        return dropped + sideOutput;
    }
}
