/** The journal, and everything that is learned by folding it through a new engine. It returns values, never text. */
@NullMarked
package tidemark.analysis;

import org.jspecify.annotations.NullMarked;
