/**
 * Files: the user's own, {@code save}, and the journal that {@code --resume} opens.
 *
 * <p>May use: engine, text, data, script, run, answer, screen.
 */
@NullMarked
package tidemark.host.store;

import org.jspecify.annotations.NullMarked;
