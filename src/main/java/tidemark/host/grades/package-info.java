/**
 * {@code tidemark grades}: a term's classes and homework in one table.
 *
 * <p>May use: text, host.store, host.record, host.homework.
 */
@NullMarked
package tidemark.host.grades;

import org.jspecify.annotations.NullMarked;
