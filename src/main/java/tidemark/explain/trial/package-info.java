/**
 * The same journal under other settings: what it loses, and the smallest value that loses nothing.
 *
 * <p>May use: engine, text, run, answer.
 */
@NullMarked
package tidemark.explain.trial;

import org.jspecify.annotations.NullMarked;
