/**
 * The host in a browser. It is compiled to JavaScript with the core, and like that touches no file, socket or thread.
 * {@code console.js} sends it requests, and lays out the replies.
 *
 * <p>May use: engine, text, data, script, run, answer, table, screen, page, course.question, course.lesson, course, console.
 */
@NullMarked
package tidemark.host.browser;

import org.jspecify.annotations.NullMarked;
