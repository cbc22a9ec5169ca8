/**
 * A small, strict grammar for a watermark strategy that a learner has written, in Java or in SQL. {@code
 * StrategyReader} understands the code whole, or names the part that it cannot judge. A {@code Flaw} is an error that
 * it knows for certain.
 *
 * <p>May use: engine, text.
 */
@NullMarked
package tidemark.course.code;

import org.jspecify.annotations.NullMarked;
