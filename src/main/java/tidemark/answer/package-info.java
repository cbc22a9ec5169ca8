/**
 * A command's answer, and the wording of times, windows and partitions for one reader.
 *
 * <p>May use: engine, text, data, script.
 */
@NullMarked
package tidemark.answer;

import org.jspecify.annotations.NullMarked;
