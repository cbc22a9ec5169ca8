/**
 * {@code --relay}: the run, sent on over a socket to a real Flink job.
 *
 * <p>May use: engine, text, run, flink, host.net.
 */
@NullMarked
package tidemark.host.relay;

import org.jspecify.annotations.NullMarked;
