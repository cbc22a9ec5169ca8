package tidemark.data;

import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import tidemark.engine.Input;

/**
 * An event as a row gave it.
 *
 * @param label its partition, if the row has a partition column
 * @param arrival the clock, if it has an arrival column
 */
public record EventRow(Input.Event event, @Nullable String label, OptionalLong arrival) {}
