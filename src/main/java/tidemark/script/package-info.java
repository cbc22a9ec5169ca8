/**
 * The line language: text to values, and back. {@code LineReader} reads one line, {@code ScriptFile} a whole file,
 * and {@code ScriptWriter} writes what they read. {@code Command} and {@code SettingSyntax} declare the vocabulary.
 */
@NullMarked
package tidemark.script;

import org.jspecify.annotations.NullMarked;
