/**
 * {@code tidemark homework}: a sheet for each student, and the marking of those that come back.
 *
 * <p>May use: engine, text, data, run, answer, page, host.store, course.code, course.question, course.practice, host.record.
 */
@NullMarked
package tidemark.host.homework;

import org.jspecify.annotations.NullMarked;
