/**
 * The projector page's server. It only reads: nothing that it is sent can change the console's run.
 *
 * <p>May use: engine, text, run, page, host.net, host.page, host.classroom.
 */
@NullMarked
package tidemark.host.web;

import org.jspecify.annotations.NullMarked;
