/**
 * The one record of who was asked what, and what they answered. Phones, the projector and every export are drawn from it.
 *
 * <p>May use: text, data, host.store.
 */
@NullMarked
package tidemark.host.record;

import org.jspecify.annotations.NullMarked;
