/**
 * The same job for real Flink: {@code code}, and the texts of the project that a host exports.
 *
 * <p>May use: engine, text, data, script, run, answer, table, screen.
 */
@NullMarked
package tidemark.flink;

import org.jspecify.annotations.NullMarked;
