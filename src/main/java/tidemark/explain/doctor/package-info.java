/**
 * {@code doctor} and the table's hints: each trap, its wording and its fix.
 *
 * <p>May use: engine, text, data, script, run, answer, screen, explain.trial.
 */
@NullMarked
package tidemark.explain.doctor;

import org.jspecify.annotations.NullMarked;
