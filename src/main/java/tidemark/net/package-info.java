/** The sockets. This package knows lines and nothing of what they mean; it is given callbacks. */
@NullMarked
package tidemark.net;

import org.jspecify.annotations.NullMarked;
