/**
 * The data of the live page and the handouts. {@code resources/tidemark/page} lays it out.
 *
 * <p>May use: engine, text, script, run, answer, table, explain.why, picture.
 */
@NullMarked
package tidemark.page;

import org.jspecify.annotations.NullMarked;
