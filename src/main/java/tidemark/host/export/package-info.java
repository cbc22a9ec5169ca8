/**
 * {@code export}: the run as a handout, a picture, page, a table or a project.
 *
 * <p>May use: text, script, run, answer, table, screen, picture, page, host.store, flink, course.question, engine,
 * host.record.
 */
@NullMarked
package tidemark.host.export;

import org.jspecify.annotations.NullMarked;
