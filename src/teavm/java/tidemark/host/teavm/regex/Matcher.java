package tidemark.host.teavm.regex;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** As much of the JDK's as the core uses. */
public final class Matcher implements MatchResult {
    private final Parser.Parsed pattern;
    private Search search;
    private boolean isFound;

    /** Where {@link #find()} goes on. */
    private int rest;

    Matcher(Parser.Parsed pattern, CharSequence text) {
        this.pattern = pattern;
        this.search = new Search(text, 0, text.length(), pattern.slots());
    }

    public Matcher reset() {
        return reset(search.text);
    }

    public Matcher reset(CharSequence text) {
        return over(text, 0, text.length());
    }

    public Matcher region(int from, int to) {
        return over(search.text, from, to);
    }

    private Matcher over(CharSequence text, int from, int to) {
        search = new Search(text, from, to, pattern.slots());
        isFound = false;
        rest = from;
        return this;
    }

    public boolean matches() {
        return isFoundBetween(search.from, search.from, true);
    }

    public boolean lookingAt() {
        return isFoundBetween(search.from, search.from, false);
    }

    public boolean find() {
        return isFoundBetween(rest, search.to, false);
    }

    public boolean find(int from) {
        return reset().isFoundBetween(from, search.to, false);
    }

    private boolean isFoundBetween(int firstStart, int lastStart, boolean mustReachEnd) {
        Arrays.fill(search.slots, -1);
        search.mustReachEnd = mustReachEnd;
        search.hasHitEnd = false;
        isFound = false;
        for (int start = firstStart; !isFound && start <= lastStart; start++) {
            boolean splitsACharacter = start > firstStart
                    && start < search.to
                    && Character.isSurrogatePair(search.text.charAt(start - 1), search.text.charAt(start));
            isFound = !splitsACharacter && search.follows(pattern.first(), start);
        }
        if (isFound) {
            rest = end() == start() ? end() + 1 : end();
        }
        return isFound;
    }

    /** Whether a character was wanted where the text ends. */
    public boolean hitEnd() {
        return search.hasHitEnd;
    }

    public Stream<MatchResult> results() {
        var results = new ArrayList<MatchResult>();
        while (find()) {
            var result = new Matcher(pattern, search.text);
            System.arraycopy(search.slots, 0, result.search.slots, 0, search.slots.length);
            result.isFound = true;
            results.add(result);
        }
        return results.stream();
    }

    public String replaceAll(Function<MatchResult, String> replacement) {
        return replaced(Integer.MAX_VALUE, replacement);
    }

    public String replaceAll(String replacement) {
        return replaced(Integer.MAX_VALUE, found -> replacement);
    }

    public String replaceFirst(String replacement) {
        return replaced(1, found -> replacement);
    }

    private String replaced(int most, Function<MatchResult, String> replacement) {
        reset();
        var text = new StringBuilder();
        int copied = 0;
        for (int count = 0; count < most && find(); count++) {
            text.append(search.text, copied, start());
            expand(replacement.apply(this), text);
            copied = end();
        }
        return text.append(search.text, copied, search.to).toString();
    }

    /** {@code $1} is a group, and {@code \$} a dollar sign. */
    private void expand(String replacement, StringBuilder text) {
        int at = 0;
        while (at < replacement.length()) {
            char letter = replacement.charAt(at++);
            if (letter == '$') {
                String group = group(replacement.charAt(at++) - '0');
                text.append(group == null ? "" : group);
            } else {
                text.append(letter == '\\' ? replacement.charAt(at++) : letter);
            }
        }
    }

    public static String quoteReplacement(String text) {
        return text.replace("\\", "\\\\").replace("$", "\\$");
    }

    @Override
    public int groupCount() {
        return pattern.groupSlots().size() - 1;
    }

    @Override
    public int start() {
        return start(0);
    }

    @Override
    public int start(int group) {
        return search.slots[slotOf(group)];
    }

    @Override
    public int end() {
        return end(0);
    }

    @Override
    public int end(int group) {
        return search.slots[slotOf(group) + 1];
    }

    private int slotOf(int group) {
        if (!isFound) {
            throw new IllegalStateException("No match found");
        }
        return pattern.groupSlots().get(group);
    }

    @Override
    public String group() {
        return search.text.subSequence(start(), end()).toString();
    }

    @Override
    public @Nullable String group(int group) {
        return start(group) < 0
                ? null
                : search.text.subSequence(start(group), end(group)).toString();
    }

    public @Nullable String group(String name) {
        Integer group = pattern.groupsByName().get(name);
        if (group == null) {
            throw new IllegalArgumentException("No group with name <" + name + ">");
        }
        return group(group);
    }
}
