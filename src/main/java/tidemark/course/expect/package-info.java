/**
 * {@code expect}: a script's claims, checked or said not to be.
 *
 * <p>May use: engine, text, data, script, run, answer, screen.
 */
@NullMarked
package tidemark.course.expect;

import org.jspecify.annotations.NullMarked;
