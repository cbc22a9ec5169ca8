package tidemark.engine;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Everything that can happen to a run. Partitions count from 1. */
public sealed interface Input {
    /** Stands where an input names no partition. */
    int NO_PARTITION = 0;

    /** An event. Its {@code connection} says who sent it, counted from 0 in the order of their first events. */
    record Event(String key, Timestamp time, @Nullable BigDecimal value, int partition, int connection)
            implements Input {
        public Event(String key, Timestamp time, @Nullable BigDecimal value, int partition) {
            this(key, time, value, partition, 0);
        }

        public Event from(int sender) {
            return new Event(key, time, value, partition, sender);
        }
    }

    /** A watermark by hand, into one partition or, with none named, into all. */
    record ManualWatermark(Timestamp time, int partition) implements Input {}

    record Wait(long duration) implements Input {}

    record End() implements Input {}

    /** The clock moves by itself. Nobody typed this, so its step has no number. */
    record TimePasses(long until) implements Input {}
}
