/**
 * {@code job}: the settings that a Flink job's code gives. It need not compile, and is never run.
 *
 * <p>Java, Scala, Python and SQL are all cut into {@code Token}s by one {@code Lexer}, and {@code Code} pairs their
 * brackets. A grammar would refuse the fragments and listings that people paste. {@code JobReader} is the place to start.
 *
 * <p>May use: engine, text, data, script, answer.
 */
@NullMarked
package tidemark.job;

import org.jspecify.annotations.NullMarked;
