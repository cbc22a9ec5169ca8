/**
 * Regular expressions that match as the JVM's do. TeaVM's own find other matches for some of the core's patterns, and lack
 * Unicode's classes. JavaScript's have no possessive quantifiers, and cannot be stopped when a user's pattern runs away.
 *
 * <p>The {@code Parser} makes a {@code Node} of each part of a pattern, the nodes are linked into steps, and a
 * {@code Search} takes those steps. It keeps its choices in a list, so that a long line cannot fill the stack.
 *
 * <p>May use: nothing.
 */
@NullMarked
package tidemark.host.teavm.regex;

import org.jspecify.annotations.NullMarked;
