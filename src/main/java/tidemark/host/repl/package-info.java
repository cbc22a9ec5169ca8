/**
 * The prompt: JLine's line editing, history, completion and status line.
 *
 * <p>May use: text, script, screen, console, host.
 */
@NullMarked
package tidemark.host.repl;

import org.jspecify.annotations.NullMarked;
