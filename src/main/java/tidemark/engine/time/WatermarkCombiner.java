package tidemark.engine.time;

/** Makes the windows' watermark out of the partitions'. It is their minimum, and the two kinds differ only over idleness. */
sealed interface WatermarkCombiner permits Valve, Multiplexer {
    /** A partition's generator has emitted this, which need not be higher than its last. */
    void onWatermark(int partition, Watermark watermark);

    /** Returns whether the partition was active until now. */
    boolean onIdle(int partition);

    /** Runs every partition's part of one tick. */
    default void onTick(Runnable partitions) {
        partitions.run();
    }

    /** Whether a partition that has just had an event counts toward the minimum once it emits this. */
    boolean wouldCount(Watermark watermark);

    Watermark watermark();

    PartitionStatus.State stateOf(int partition);
}
