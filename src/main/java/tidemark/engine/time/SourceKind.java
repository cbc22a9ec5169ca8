package tidemark.engine.time;

/** How a job reads its partitions, which decides how their watermarks become one. */
public enum SourceKind {
    /** A parallel task for each. */
    TASKS,

    /** One task for all, as Kafka's source has at parallelism 1. */
    SPLITS;

    WatermarkCombiner createCombiner(int partitions) {
        return this == TASKS ? new Valve(partitions) : new Multiplexer(partitions);
    }

    /** What that combiner would make of a partition if it emitted a watermark. */
    PartitionStatus.State stateAfter(PartitionStatus partition, Watermark emitted, Watermark windows) {
        return this == TASKS
                ? Valve.stateAfter(partition.state(), partition.watermark(), emitted, windows)
                : Multiplexer.STATE_AFTER_WATERMARK;
    }
}
