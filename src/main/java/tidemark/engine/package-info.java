/**
 * What Apache Flink does with time, as a deterministic machine: one {@link tidemark.engine.Input} goes in, and one
 * {@link tidemark.engine.Step} comes out with the evidence for what happened. There is no clock, thread or I/O here;
 * time is an input like any other.
 *
 * <p>Read in this order:
 *
 * <ol>
 *   <li>{@code Watermark} and {@code TimeWindow}: the two ideas, and when a window is complete.
 *   <li>{@code Engine}: what happens to one input, from top to bottom.
 *   <li>{@code Generator} and {@code Partition}: where watermarks come from, and when they are emitted.
 *   <li>{@code WindowAssigner}, {@code Windows} and {@code Pane}: joining, firing, forgetting, and being late.
 *   <li>{@code Valve} and {@code IdlenessTimer}: one watermark out of many partitions.
 *   <li>{@code Ticks} and {@code Router}: when periodic work is done, and which partition takes an event.
 * </ol>
 *
 * <p>The rest are plain values. {@code Settings} and {@code Input} go in, within {@code Limits}; {@code Step},
 * {@code Placement}, {@code Firing} and {@code PartitionStatus} come out, or a {@code Rejection}.
 */
@NullMarked
package tidemark.engine;

import org.jspecify.annotations.NullMarked;
