/**
 * The queue and the table of commands. Everything here runs on one thread, which the {@code Inbox} feeds.
 *
 * <p>May use: engine, text, data, script, run, answer, table, screen, explain.doctor, explain.why, explain.whatif,
 * timeline, page, course.expect, help, edit, host.store, flink, host.export, course, host.classroom, course.question,
 * course.lesson, job.
 */
@NullMarked
package tidemark.console;

import org.jspecify.annotations.NullMarked;
