/**
 * What is shown where: on the console's display, and to a client that asked for an echo.
 *
 * <p>May use: engine, text, data, script, run, answer, table.
 */
@NullMarked
package tidemark.screen;

import org.jspecify.annotations.NullMarked;
