/**
 * Text for people: messages in two languages, styled lines, durations and times. All prose comes through
 * {@code Messages}, and all text leaves as {@code Text}, which no control character survives.
 *
 * <p>May use: engine.
 */
@NullMarked
package tidemark.text;

import org.jspecify.annotations.NullMarked;
