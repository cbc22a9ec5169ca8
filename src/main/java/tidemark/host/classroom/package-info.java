/**
 * {@code class}: students who join over the socket or from a phone, their answers, and the tally.
 *
 * <p>May use: engine, text, data, script, run, answer, table, screen, page, course.code, course.question,
 * host.record.
 */
@NullMarked
package tidemark.host.classroom;

import org.jspecify.annotations.NullMarked;
