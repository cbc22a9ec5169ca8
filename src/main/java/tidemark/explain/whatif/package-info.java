/**
 * {@code compare}, {@code tune}, and what a {@code set} has changed.
 *
 * <p>May use: engine, text, script, run, answer, table, screen, explain.trial, explain.doctor.
 */
@NullMarked
package tidemark.explain.whatif;

import org.jspecify.annotations.NullMarked;
