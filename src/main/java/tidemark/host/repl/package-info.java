/**
 * The prompt: JLine's line editing, history, completion and status line.
 *
 * <p>May use: engine, text, script, screen, help, course.practice, console, host.
 */
@NullMarked
package tidemark.host.repl;

import org.jspecify.annotations.NullMarked;
