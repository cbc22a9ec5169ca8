/**
 * The same job for real Flink: {@code code}, the exported project, and the relay.
 *
 * <p>May use: engine, text, data, script, run, answer, table, screen, host.store, host.net.
 */
@NullMarked
package tidemark.flink;

import org.jspecify.annotations.NullMarked;
