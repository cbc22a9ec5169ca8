package tidemark.engine;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Everything that can happen to a run. Partitions count from 1. */
public sealed interface Input {
    /** Stands where an input names no partition. */
    int NO_PARTITION = 0;

    record Event(String key, Timestamp time, @Nullable BigDecimal value, int partition) implements Input {}

    /** A watermark by hand, into one partition or, with none named, into all. */
    record ManualWatermark(Timestamp time, int partition) implements Input {}

    record Wait(long duration) implements Input {}

    record End() implements Input {}

    /** The clock moves by itself. Nobody typed this, so its step has no number. */
    record TimePasses(long until) implements Input {}
}
