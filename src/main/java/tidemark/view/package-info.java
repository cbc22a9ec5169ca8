/**
 * Values to text. A view formats and never decides. All prose comes from the message bundles through {@code Messages},
 * and all text leaves as {@code Text}, which no control character survives.
 */
@NullMarked
package tidemark.view;

import org.jspecify.annotations.NullMarked;
