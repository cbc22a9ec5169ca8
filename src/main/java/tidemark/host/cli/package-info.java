/**
 * The command line, the wiring, the real clock and the exit codes.
 *
 * <p>May use: engine, text, data, script, run, table, screen, page, host.store, flink, console, host.net, host.web,
 * host.repl, course, host.classroom, host.homework, course.practice, host.record, host.grades, job, answer,
 * course.question.
 */
@NullMarked
package tidemark.host.cli;

import org.jspecify.annotations.NullMarked;
