package tidemark.explain.whatif;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tidemark.engine.Input;
import tidemark.run.Run;

/** The orders that an export may have put its rows in, and in which their order of arrival is lost. */
enum RowOrder {
    SORTED,
    REVERSED,
    GROUPED;

    /** In arrival order most times rise. Nine falls for each rise is a file that is newest first, with some disorder. */
    private static final int FALLS_PER_RISE = 9;

    /** Empty if they can be in the order in which they arrived. */
    static Optional<RowOrder> of(Run run) {
        long rises = 0;
        long falls = 0;
        long previous = Long.MIN_VALUE;
        var byKey = new Groups();
        var byPartition = new Groups();
        for (int index = 0; index < run.size(); index++) {
            if (run.journal().input(index) instanceof Input.Event event) {
                long time = run.settings().millis(event.time());
                rises += previous != Long.MIN_VALUE && time > previous ? 1 : 0;
                falls += time < previous ? 1 : 0;
                byKey.add(event.key(), time);
                byPartition.add(event.partition(), time);
                previous = time;
            }
        }
        if (falls == 0) {
            return Optional.of(SORTED);
        }
        if (falls >= 2 && rises * FALLS_PER_RISE <= falls) {
            return Optional.of(REVERSED);
        }
        return byKey.lookGrouped() || byPartition.lookGrouped() ? Optional.of(GROUPED) : Optional.empty();
    }

    /** Rows are grouped if no group comes twice, and the groups go over the same stretch of time again. */
    private static final class Groups {
        private static final int MOST = 1_000_000;

        /** Keys that come only once or twice never recur either, and are no groups. */
        private static final int ROWS_PER_GROUP = 3;

        /** A group of a few late rows does not go back to the start, so it is enough that one in three does. */
        private static final int GROUPS_PER_RESTART = 3;

        private final Set<Object> seen = new HashSet<>();
        private @Nullable Object current;
        private boolean recurs;
        private long rows;
        private long restarts;
        private long lowest = Long.MAX_VALUE;
        private long highest = Long.MIN_VALUE;
        private long middleOfEarlier;
        private boolean hasRestarted = true;

        void add(Object group, long time) {
            if (recurs) {
                return;
            }
            if (!group.equals(current)) {
                recurs = !seen.add(group) || seen.size() > MOST;
                hasRestarted = current == null;
                middleOfEarlier = lowest / 2 + highest / 2;
                current = group;
            }
            if (!hasRestarted && time < middleOfEarlier) {
                hasRestarted = true;
                restarts++;
            }
            rows++;
            lowest = Math.min(lowest, time);
            highest = Math.max(highest, time);
        }

        boolean lookGrouped() {
            return !recurs
                    && seen.size() > 1
                    && rows >= (long) ROWS_PER_GROUP * seen.size()
                    && restarts * GROUPS_PER_RESTART >= seen.size() - 1L;
        }
    }
}
