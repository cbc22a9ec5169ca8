package tidemark.analysis;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tidemark.engine.Input;

/** Whether rows can be in the order in which they arrived. An export that was sorted has lost that order. */
public enum RowOrder {
    ARRIVAL,
    SORTED,
    REVERSED,
    GROUPED;

    public static RowOrder of(Run run) {
        long rises = 0;
        long falls = 0;
        long previous = Long.MIN_VALUE;
        var byKey = new Groups();
        var byPartition = new Groups();
        for (int index = 0; index < run.size(); index++) {
            if (run.journal().input(index) instanceof Input.Event event) {
                long time = event.time().millis(run.settings().unit());
                rises += previous != Long.MIN_VALUE && time > previous ? 1 : 0;
                falls += time < previous ? 1 : 0;
                byKey.add(event.key(), time);
                byPartition.add(event.partition(), time);
                previous = time;
            }
        }
        if (falls == 0) {
            return SORTED;
        }
        if (falls >= 2 && rises * 9 <= falls) {
            return REVERSED;
        }
        return byKey.lookGrouped() || byPartition.lookGrouped() ? GROUPED : ARRIVAL;
    }

    /** Rows are grouped if no group comes twice, and the groups go over the same stretch of time again. */
    private static final class Groups {
        private static final int MOST = 1_000_000;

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
            return !recurs && seen.size() > 1 && rows >= 3L * seen.size() && restarts * 3 >= seen.size() - 1L;
        }
    }
}
