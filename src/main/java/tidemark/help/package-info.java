/**
 * {@code help} and {@code samples}, drawn from the declarations of the commands and settings.
 *
 * <p>May use: engine, text, script, answer.
 */
@NullMarked
package tidemark.help;

import org.jspecify.annotations.NullMarked;
