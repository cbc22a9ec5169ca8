package tidemark.engine;

import java.util.NavigableSet;
import java.util.function.Consumer;
import tidemark.engine.limit.Limits;
import tidemark.engine.limit.Rejection;
import tidemark.engine.time.TimeDomain;
import tidemark.engine.time.TimerService;
import tidemark.engine.time.Watermark;

/** A process function that stands beside the windows and gets the same watermark. All that it has is timers. */
final class ProcessOperator {
    private static final class Registration extends TimerService.Owner<Registration> {}

    private final TimerService<Registration> timers = new TimerService<>(TimeDomain.EVENT_TIME, 0);
    private final Consumer<TimerFiring> output;

    ProcessOperator(Consumer<TimerFiring> output) {
        this.output = output;
    }

    /** Two for the same time are one. */
    void registerEventTimeTimer(long time) {
        if (timers.times().contains(time)) {
            return;
        }
        if (timers.times().size() >= Limits.TIMERS) {
            throw new Rejection(Rejection.Reason.TIMERS, time, Limits.TIMERS);
        }
        timers.register(new Registration(), time);
    }

    void processWatermark(Watermark watermark, long clock) {
        timers.advanceTo(watermark.time(), (owner, time) -> output.accept(new TimerFiring(time, watermark, clock)));
    }

    long nextTimer() {
        return timers.nextTime();
    }

    NavigableSet<Long> timers() {
        return timers.times();
    }
}
