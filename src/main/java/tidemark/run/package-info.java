/**
 * The journal, its replay, and undo. {@code CurrentRun} is the one run of a console, and tells each
 * {@code RunListener} what happens to it.
 *
 * <p>May use: engine, text, data, script.
 */
@NullMarked
package tidemark.run;

import org.jspecify.annotations.NullMarked;
