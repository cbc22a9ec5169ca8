package tidemark.run;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * The runs that {@code undo} and {@code redo} move between. Inputs need no entries of their own: the run before an
 * input is the same run with a shorter journal.
 */
final class History {
    private static final int ACTIONS = 1_000;

    /**
     * The runs from one action to the next: {@code last}, cut to any size from {@code first} up.
     *
     * @param kept how many inputs the action that began it left as they were
     */
    private record Stretch(Run last, int first, int kept) {}

    /** Where so many moves lead, and how many inputs stay as they are on the way. */
    record Move(Run run, int count, int kept) {}

    private final Deque<Stretch> past = new ArrayDeque<>();
    private final Deque<Stretch> future = new ArrayDeque<>();
    private int first;
    private int kept;
    private @Nullable Run last;

    /** An action is about to replace this run. */
    void begin(Run before) {
        past.push(new Stretch(before, first, kept));
        if (past.size() > ACTIONS) {
            past.removeLast();
        }
        kept = before.size();
    }

    /** The action that was begun has led to a run of this size, and left so many inputs as they were. */
    void amend(int size, int untouched) {
        first = size;
        kept = Math.min(kept, untouched);
        onInput();
    }

    void onInput() {
        last = null;
        if (!future.isEmpty()) {
            future.clear();
        }
    }

    /** The run's inputs are all that can be taken back. */
    void forget() {
        past.clear();
        first = 0;
    }

    /** Goes back by up to this many inputs and actions. */
    Move undo(Run current, int count) {
        Run run = current;
        int common = run.size();
        int left = count;
        while (left > 0 && (run.size() > first || !past.isEmpty())) {
            last = last == null ? run : last;
            int inputs = Math.min(left, run.size() - first);
            if (inputs > 0) {
                run = run.first(run.size() - inputs);
            } else {
                common = Math.min(common, kept);
                future.push(new Stretch(last, first, kept));
                run = enter(past.pop());
            }
            left -= Math.max(1, inputs);
        }
        return new Move(run, count - left, Math.min(common, run.size()));
    }

    Move redo(Run current, int count) {
        Run run = current;
        int common = run.size();
        int left = count;
        while (left > 0 && last != null && (run.size() < last.size() || !future.isEmpty())) {
            int inputs = Math.min(left, last.size() - run.size());
            if (inputs > 0) {
                run = last.first(run.size() + inputs);
            } else {
                past.push(new Stretch(last, first, kept));
                run = enter(future.pop()).first(first);
                common = Math.min(common, kept);
            }
            left -= Math.max(1, inputs);
        }
        return new Move(run, count - left, common);
    }

    private Run enter(Stretch stretch) {
        first = stretch.first();
        kept = stretch.kept();
        last = stretch.last();
        return stretch.last();
    }

    /** Forgets the oldest runs, as far as they do not fit in this much memory beside the current one. */
    void fitInto(long bytes, Journal current) {
        long used = 0;
        int fitting = 0;
        Journal newer = current;
        for (Stretch stretch : past) {
            Journal journal = stretch.last().journal();
            used += newer.sharesStorageWith(journal) ? 0 : journal.bytes();
            if (used > bytes) {
                break;
            }
            newer = journal.isEmpty() ? newer : journal;
            fitting++;
        }
        while (past.size() > fitting) {
            past.removeLast();
        }
    }
}
