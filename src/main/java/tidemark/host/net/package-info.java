/**
 * The sockets. This package knows lines and nothing of what they mean; it is given callbacks.
 *
 * <p>May use: text.
 */
@NullMarked
package tidemark.host.net;

import org.jspecify.annotations.NullMarked;
