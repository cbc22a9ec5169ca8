package tidemark.engine.window;

import java.util.OptionalLong;
import tidemark.engine.limit.Limits;
import tidemark.engine.limit.Rejection;
import tidemark.engine.time.Due;
import tidemark.engine.time.TimerService;

/** Fires as the default does, and before that whenever the watermark passes a multiple of the interval. */
public record ContinuousEventTimeTrigger(long interval) implements Trigger {
    private static final Trigger DEFAULT = new EventTimeTrigger();

    @Override
    public TriggerResult onElement(Element element, Pane pane, TimerService<Pane> timers) {
        TriggerResult result = DEFAULT.onElement(element, pane, timers);
        if (!result.isFire() && pane.nextFireTimestamp.isEmpty()) {
            // As in Flink, % rounds a negative time up toward zero, and not down.
            long timestamp = element.timestamp();
            registerNextFireTimestamp(timestamp - timestamp % interval + interval, pane, timers);
        }
        return result;
    }

    /** Each timer would set the next, and nothing can join the window between them. So they are counted, not run. */
    @Override
    public TriggerResult onEventTime(long time, Pane pane, TimerService<Pane> timers) {
        if (time >= pane.maxTimestamp) {
            return DEFAULT.onEventTime(time, pane, timers);
        }
        long reached = Math.min(timers.currentTime(), pane.maxTimestamp - 1);
        long passed = (reached - time) / interval + 1;
        registerNextFireTimestamp(time + passed * interval, pane, timers);
        return new TriggerResult(Firing.Cause.INTERVAL, passed);
    }

    /** The earliest timer of the parts is kept, even one that has fired. So a session may fire again though it is complete. */
    @Override
    public void onMerge(Pane part, Pane merged, TimerService<Pane> timers) {
        long next = part.nextFireTimestamp.orElse(Long.MAX_VALUE);
        if (next < merged.nextFireTimestamp.orElse(Long.MAX_VALUE)) {
            clear(merged, timers);
            registerNextFireTimestamp(next, merged, timers);
        }
    }

    @Override
    public void clear(Pane pane, TimerService<Pane> timers) {
        DEFAULT.clear(pane, timers);
        pane.nextFireTimestamp.ifPresent(time -> timers.delete(pane, time));
    }

    private static void registerNextFireTimestamp(long time, Pane pane, TimerService<Pane> timers) {
        long next = Math.min(time, pane.maxTimestamp);
        pane.nextFireTimestamp = OptionalLong.of(next);
        timers.register(pane, next);
    }

    @Override
    public WaitsFor waitsFor(Pane pane, TimerService<Pane> timers) {
        long next = pane.nextFireTimestamp.orElse(pane.maxTimestamp);
        Due due = Due.afterRise(next, timers.currentWatermark());
        if (pane.maxTimestamp <= timers.currentTime()) {
            boolean firesAgain = timers.isRegistered(pane, next) && !pane.contents.isEmpty();
            return firesAgain ? WaitsFor.time(WaitsFor.Reason.TIMER_IN_PAST, due) : DEFAULT.waitsFor(pane, timers);
        }
        if (pane.contents.isEmpty()) {
            return WaitsFor.events(WaitsFor.Reason.EVENT_AFTER_PURGE, 1);
        }
        return next < pane.maxTimestamp
                ? WaitsFor.time(WaitsFor.Reason.EARLY_TIMER, due)
                : DEFAULT.waitsFor(pane, timers);
    }

    @Override
    public void checkWindowLength(long length) {
        if (length / interval > Limits.FIRINGS_PER_WINDOW) {
            throw new Rejection(Rejection.Reason.FIRINGS_PER_WINDOW, length / interval, Limits.FIRINGS_PER_WINDOW);
        }
    }
}
