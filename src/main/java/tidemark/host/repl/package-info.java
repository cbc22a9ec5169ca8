/**
 * The prompt: JLine's line editing, history, completion and status line.
 *
 * <p>May use: text, data, script, screen, help, console, course.practice, engine.
 */
@NullMarked
package tidemark.host.repl;

import org.jspecify.annotations.NullMarked;
