/**
 * What Apache Flink does with time, as a deterministic machine: one {@code Input} goes in, and one {@code Step} comes
 * out with the evidence for what happened. There is no clock, thread or I/O here; time is an input like any other.
 *
 * <p>Read in this order:
 *
 * <ol>
 *   <li>{@code time.Watermark} and {@code window.Windowing}: the two ideas, and when a window is due.
 *   <li>{@code Engine}: what happens to one input, from top to bottom.
 *   <li>{@code time.WatermarkStrategy} and {@code Partition}: where watermarks come from, and when they are emitted.
 *   <li>{@code window.WindowAssigner} and {@code Windows}: joining, firing, forgetting, and being late.
 *   <li>{@code time.WatermarkCombiner}, {@code Valve} and {@code IdlenessTimer}: one watermark out of many partitions.
 *   <li>Then, as you need them: {@code window.Trigger}, {@code time.TimerQueue}, {@code time.Multiplexer}, and for SQL
 *       {@code window.WallClock} and {@code SliceBuffer}.
 * </ol>
 *
 * <p>The rest are plain values and bookkeeping. {@code Settings} and {@code Input} go in; {@code Step},
 * {@code Placement}, {@code Firing}, {@code Due} and {@code Derivation} come out, or a {@code Rejection}.
 *
 * <p>May use: engine.limit, engine.time, engine.window.
 */
@NullMarked
package tidemark.engine;

import org.jspecify.annotations.NullMarked;
