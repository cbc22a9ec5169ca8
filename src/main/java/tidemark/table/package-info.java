/**
 * The table and the record formats, with {@code table}, {@code windows} and {@code late}.
 *
 * <p>May use: engine, text, script, run, answer.
 */
@NullMarked
package tidemark.table;

import org.jspecify.annotations.NullMarked;
