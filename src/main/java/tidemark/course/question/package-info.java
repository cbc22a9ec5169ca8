/**
 * One model of a question, for lessons, practice, homework and a class. A {@code Question} is a run, a kind and the
 * next input. The engine gives its answer, and under each {@code Mistake} a wrong one. The {@code Quiz} holds the one
 * that is open.
 *
 * <p>May use: engine, text, data, script, run, answer, table, screen, explain.trial, explain.doctor, explain.why, page,
 * flink, course.code.
 */
@NullMarked
package tidemark.course.question;

import org.jspecify.annotations.NullMarked;
