/**
 * The Java program around the core. All that touches a file, a socket, a thread or the terminal is in this package or
 * below it, and so is the administration of a class. {@code JavaHost} is what the core sees of it, and the
 * {@code Inbox} feeds the console on one thread.
 *
 * <p>May use: text, data, script, run, answer, screen, page, course.question, course.lesson, course, console,
 * host.store, host.record, host.classroom, host.export.
 */
@NullMarked
package tidemark.host;

import org.jspecify.annotations.NullMarked;
