/**
 * The course as the console sees it: whichever lesson, practice round or question is open.
 *
 * <p>May use: engine, text, data, script, run, answer, screen, page, course.question, course.lesson, course.practice.
 */
@NullMarked
package tidemark.course;

import org.jspecify.annotations.NullMarked;
