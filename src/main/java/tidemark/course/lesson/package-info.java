/**
 * Lessons: their pages, narration and predictions, with {@code lesson}, {@code next}, {@code back} and {@code play}.
 *
 * <p>May use: engine, text, data, script, run, answer, table, screen, page, edit, course.question.
 */
@NullMarked
package tidemark.course.lesson;

import org.jspecify.annotations.NullMarked;
