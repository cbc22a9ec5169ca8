/**
 * Rows of a data file or a dump to events. {@code RowReader} reads one, under the settings in {@code Notation}.
 *
 * <p>May use: engine, text.
 */
@NullMarked
package tidemark.data;

import org.jspecify.annotations.NullMarked;
