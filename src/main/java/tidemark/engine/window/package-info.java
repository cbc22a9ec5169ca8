/**
 * Which windows an event is in, when each is due, and when it is forgotten.
 *
 * <p>May use: engine.limit, engine.time.
 */
@NullMarked
package tidemark.engine.window;

import org.jspecify.annotations.NullMarked;
