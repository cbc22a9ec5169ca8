/**
 * What changes the run: inputs, {@code set}, {@code reset}, {@code clock}, {@code undo}, {@code remove} and
 * {@code generate}.
 *
 * <p>May use: engine, text, data, script, run, answer, table, screen, explain.trial, explain.doctor, explain.whatif,
 * help.
 */
@NullMarked
package tidemark.edit;

import org.jspecify.annotations.NullMarked;
