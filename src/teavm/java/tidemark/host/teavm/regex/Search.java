package tidemark.host.teavm.regex;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Where a match has come to in a text, and what it can go back to. */
final class Search {
    /** One that follows the last step of a pattern. */
    static final Step DONE = search -> null;

    interface Step {
        /** Returns the next step, or null if the text does not go on as it should. */
        @Nullable
        Step take(Search search);
    }

    /** Another way to go on from a place; or with no step, the value that a slot had before. */
    private record Earlier(@Nullable Step step, int slot, int value) {}

    final CharSequence text;
    final int from;
    final int to;

    /** Places in the text, such as where each group starts and ends. */
    final int[] slots;

    private final List<Earlier> trail = new ArrayList<>();
    int at;
    boolean mustReachEnd;
    boolean hasHitEnd;

    Search(CharSequence text, int from, int to, int slots) {
        this.text = text;
        this.from = from;
        this.to = to;
        this.slots = new int[slots];
    }

    /** Whether the steps lead to {@link #DONE}. If so, the first way that does is taken for good. */
    boolean follows(Step first, int start) {
        int known = trail.size();
        at = start;
        Step step = first;
        while (step != null && step != DONE) {
            Step next = step.take(this);
            step = next == null ? goBack(known) : next;
        }
        while (trail.size() > known) {
            trail.remove(trail.size() - 1);
        }
        return step != null;
    }

    private @Nullable Step goBack(int known) {
        while (trail.size() > known) {
            Earlier earlier = trail.remove(trail.size() - 1);
            if (earlier.step() != null) {
                at = earlier.value();
                return earlier.step();
            }
            slots[earlier.slot()] = earlier.value();
        }
        return null;
    }

    Step either(Step first, Step second) {
        trail.add(new Earlier(second, 0, at));
        return first;
    }

    void note(int slot, int value) {
        trail.add(new Earlier(null, slot, slots[slot]));
        slots[slot] = value;
    }

    /** Moves past the next character, if it is one of these. */
    boolean passes(IntPredicate letters) {
        if (at >= to) {
            hasHitEnd = true;
            return false;
        }
        int letter = Character.codePointAt(text, at);
        at += Character.charCount(letter);
        return letters.test(letter);
    }
}
