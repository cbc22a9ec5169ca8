/**
 * Lessons: their pages, narration and predictions, with {@code lesson}, {@code next}, {@code back} and {@code play}.
 *
 * <p>May use: engine, text, data, script, run, answer, screen, page, help, edit, host.store, course.question, table.
 */
@NullMarked
package tidemark.course.lesson;

import org.jspecify.annotations.NullMarked;
