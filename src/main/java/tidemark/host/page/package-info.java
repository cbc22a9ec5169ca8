/**
 * Whole HTML documents, made of the data from {@code page} and the files in {@code resources/tidemark/page}.
 *
 * <p>May use: text, page.
 */
@NullMarked
package tidemark.host.page;

import org.jspecify.annotations.NullMarked;
