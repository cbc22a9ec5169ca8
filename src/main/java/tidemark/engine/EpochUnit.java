package tidemark.engine;

/** What an epoch number counts. */
public enum EpochUnit {
    MS,
    S;

    public long millis() {
        return this == S ? 1_000 : 1;
    }
}
