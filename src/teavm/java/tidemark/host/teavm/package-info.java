/**
 * Compiles the core to JavaScript, with TeaVM. None of this is in the jar, only the {@code core.js} that comes of it.
 *
 * <p>{@code Core} is the entry. TeaVM has a class library of its own, which lacks some of the JDK and differs from more in
 * silence. The rest of this package makes up for that, so that the core stays ordinary Java, and {@code Patcher} puts each
 * piece in its place:
 *
 * <ul>
 *   <li>A method that is missing or wrong is a static one marked {@code Supplies}, which says what was wrong. Those are in
 *       {@code TextMethods}, {@code Utf8Methods}, {@code NumberMethods}, {@code RandomMethods}, {@code TimeMethods} and
 *       {@code CollectionMethods}.
 *   <li>A class that is missing has a stand-in of the same name: {@code StringJoiner} and {@code SplittableRandom} for the
 *       core, {@code ReentrantLock} and {@code AtomicReferenceArray} for Jackson, and {@code FilterWriter} for FastCSV.
 *       {@code regex} has those for {@code Pattern} and {@code Matcher}, which are there but find other matches.
 *   <li>{@code Zones} are those of the building JDK, from a {@code ZoneTable}, since TeaVM's are older and mostly wrong.
 *   <li>{@code BundledTexts} are plain strings, from a {@code TextTable}, since they are read at every line.
 * </ul>
 *
 * <p>The build names what is missing. What differs is found by {@code CompiledCoreIT}.
 *
 * <p>May use: text, host.browser, host.teavm.regex.
 */
@NullMarked
package tidemark.host.teavm;

import org.jspecify.annotations.NullMarked;
