package tidemark.console;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import tidemark.analysis.Journal;

/**
 * The scenes that {@code undo} and {@code redo} move between. Inputs need no entries of their own: the scene before an
 * input is the same scene with a shorter journal.
 */
final class History {
    private static final int ACTIONS = 1_000;

    /** The scenes from one action to the next: {@code last}, cut to any size from {@code first} up. */
    private record Stretch(Scene last, int first) {}

    private final Deque<Stretch> past = new ArrayDeque<>();
    private final Deque<Stretch> future = new ArrayDeque<>();
    private long depth;
    private int first;
    private @Nullable Scene last;

    /** An action replaced one scene with another. */
    void onAction(Scene before, Scene after) {
        past.push(new Stretch(before, first));
        depth++;
        if (past.size() > ACTIONS) {
            past.removeLast();
        }
        amend(after);
    }

    /** The last action went on, and led to this scene. */
    void amend(Scene after) {
        first = after.run().size();
        onInput();
    }

    /** The run's inputs are all that can be taken back. */
    void forget() {
        past.clear();
        first = 0;
    }

    void onInput() {
        last = null;
        if (!future.isEmpty()) {
            future.clear();
        }
    }

    /** Goes back by up to this many inputs and actions. */
    Move undo(Scene current, int count) {
        Scene scene = current;
        int left = count;
        while (left > 0 && (scene.run().size() > first || !past.isEmpty())) {
            last = last == null ? scene : last;
            int inputs = Math.min(left, scene.run().size() - first);
            if (inputs > 0) {
                scene = scene.first(scene.run().size() - inputs);
            } else {
                future.push(new Stretch(last, first));
                scene = enter(past.pop());
                depth--;
            }
            left -= Math.max(1, inputs);
        }
        return new Move(scene, count - left);
    }

    Move redo(Scene current, int count) {
        Scene scene = current;
        int left = count;
        while (left > 0 && last != null && (scene.run().size() < last.run().size() || !future.isEmpty())) {
            int inputs = Math.min(left, last.run().size() - scene.run().size());
            if (inputs > 0) {
                scene = last.first(scene.run().size() + inputs);
            } else {
                past.push(new Stretch(last, first));
                scene = enter(future.pop()).first(first);
                depth++;
            }
            left -= Math.max(1, inputs);
        }
        return new Move(scene, count - left);
    }

    /** How many actions have been taken and not undone. */
    long depth() {
        return depth;
    }

    record Move(Scene scene, int count) {}

    private Scene enter(Stretch stretch) {
        first = stretch.first();
        last = stretch.last();
        return stretch.last();
    }

    /** Forgets the oldest runs, as far as they do not fit in this much memory beside the current one. */
    void fitInto(long bytes, Journal current) {
        long used = 0;
        int kept = 0;
        Journal newer = current;
        for (Stretch stretch : past) {
            Journal journal = stretch.last().run().journal();
            used += newer.continues(journal) ? 0 : journal.bytes();
            if (used > bytes) {
                break;
            }
            newer = journal.isEmpty() ? newer : journal;
            kept++;
        }
        while (past.size() > kept) {
            past.removeLast();
        }
    }
}
