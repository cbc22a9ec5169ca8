/**
 * Compiles the core to JavaScript, with TeaVM. None of this is in the jar, only the {@code core.js} that comes of it.
 *
 * <p>May use: host.browser.
 */
@NullMarked
package tidemark.host.teavm;

import org.jspecify.annotations.NullMarked;
