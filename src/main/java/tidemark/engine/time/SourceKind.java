package tidemark.engine.time;

/** How a job reads its partitions, which decides how their watermarks become one. */
public enum SourceKind {
    /** A parallel task for each. */
    TASKS,

    /** One task for all, as Kafka's source has at parallelism 1. */
    SPLITS
}
