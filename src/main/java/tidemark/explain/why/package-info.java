/**
 * {@code why}: one step in sentences, or what the oldest window waits for.
 *
 * <p>May use: engine, text, script, run, answer, table, screen, explain.trial, explain.doctor.
 */
@NullMarked
package tidemark.explain.why;

import org.jspecify.annotations.NullMarked;
