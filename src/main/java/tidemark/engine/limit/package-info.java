/**
 * The bounds within which the engine cannot overflow, and the rejection of what lies beyond them.
 *
 * <p>May use: nothing.
 */
@NullMarked
package tidemark.engine.limit;

import org.jspecify.annotations.NullMarked;
