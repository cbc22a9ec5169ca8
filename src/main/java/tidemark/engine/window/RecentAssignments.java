package tidemark.engine.window;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Most events find their tumbling window open, as one a moment before did. This saves working it out again. It is no rule. */
final class RecentAssignments {
    private static final int SLOTS = 64;

    private final List<@Nullable List<Assignment>> slots = new ArrayList<>(Collections.nCopies(SLOTS, null));
    private final Windowing rules;
    private final long size;

    RecentAssignments(Windowing rules) {
        this.rules = rules;
        this.size = rules.assigner().size();
    }

    @Nullable
    List<Assignment> find(long timestamp, long now) {
        List<Assignment> known = slots.get(slotOf(timestamp));
        TimeWindow window = known == null ? null : known.get(0).window();
        return window != null && window.contains(timestamp) && now < rules.dueTime(window) ? known : null;
    }

    void add(long timestamp, List<Assignment> assignments) {
        if (rules.assigner() instanceof WindowAssigner.Tumbling
                && rules.clocks().isUtc()) {
            slots.set(slotOf(timestamp), assignments);
        }
    }

    private int slotOf(long timestamp) {
        return (int) ((timestamp - rules.offset()) / size) & (SLOTS - 1);
    }
}
