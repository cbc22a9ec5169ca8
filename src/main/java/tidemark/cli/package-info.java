/** The command line, the wiring, the real clock and the exit codes. */
@NullMarked
package tidemark.cli;

import org.jspecify.annotations.NullMarked;
