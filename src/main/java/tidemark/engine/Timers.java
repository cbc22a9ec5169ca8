package tidemark.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import tidemark.engine.limit.Limits;
import tidemark.engine.limit.Rejection;
import tidemark.engine.time.TimerQueue;
import tidemark.engine.time.Watermark;

/** The timers of a process function that stands beside the windows, and hears the same watermark. */
final class Timers {
    private final TimerQueue<Long> queue = new TimerQueue<>();
    private List<Step.FiredTimer> fired = List.of();

    void register(long time) {
        if (queue.times().size() >= Limits.TIMERS && !queue.times().contains(time)) {
            throw new Rejection(Rejection.Reason.TIMERS, time, Limits.TIMERS);
        }
        queue.register(time, time);
    }

    void onRise(Watermark watermark, long clock) {
        if (!queue.isEmpty()) {
            fired = fired.isEmpty() ? new ArrayList<>() : fired;
            queue.advanceTo(watermark, time -> fired.add(new Step.FiredTimer(time, watermark, clock)));
        }
    }

    NavigableSet<Long> waiting() {
        return queue.times();
    }

    List<Step.FiredTimer> takeFired() {
        List<Step.FiredTimer> taken = fired;
        fired = List.of();
        return taken;
    }
}
