/**
 * {@code export}: the run as a handout, a picture, a table or a project, and the console as a page.
 *
 * <p>May use: engine, text, script, run, answer, table, screen, picture, page, flink,
 * console, host.store, host.page, host.record.
 */
@NullMarked
package tidemark.host.export;

import org.jspecify.annotations.NullMarked;
