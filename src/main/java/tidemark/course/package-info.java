/**
 * The course as the console sees it: whichever lesson, practice round or question is open, and the class.
 *
 * <p>May use: engine, text, data, script, run, answer, screen, page, edit, host.store, course.question, course.lesson,
 * course.practice, host.classroom, host.record.
 */
@NullMarked
package tidemark.course;

import org.jspecify.annotations.NullMarked;
