/** The prompt: JLine's line editing, history, completion and status line. */
@NullMarked
package tidemark.repl;

import org.jspecify.annotations.NullMarked;
