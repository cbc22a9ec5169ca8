/**
 * Runs lines and commands against the one journal. Everything here runs on one thread, which the {@code Inbox} feeds.
 * {@code Console} takes a line, {@code CurrentRun} holds the run, and {@code Screen} shows what happens.
 */
@NullMarked
package tidemark.console;

import org.jspecify.annotations.NullMarked;
