/**
 * The line language. {@code LineReader} reads one line, {@code ScriptFile} a whole file, and {@code ScriptWriter}
 * writes what they read. {@code Command} and {@code SettingSyntax} declare the vocabulary.
 *
 * <p>May use: engine, text, data.
 */
@NullMarked
package tidemark.script;

import org.jspecify.annotations.NullMarked;
