/**
 * The run as a picture: {@code timeline}, the SVG, and the page's data.
 *
 * <p>May use: engine, text, script, run, answer, table, screen, explain.trial, explain.why.
 */
@NullMarked
package tidemark.picture;

import org.jspecify.annotations.NullMarked;
