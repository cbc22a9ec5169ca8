package tidemark.engine.window;

import tidemark.engine.time.TimeDomain;
import tidemark.engine.time.TimerService;

/** The default: a window fires when the watermark reaches its last millisecond, and again for each event that comes later. */
public record EventTimeTrigger() implements Trigger {
    @Override
    public TriggerResult onElement(Element element, Pane pane, TimerService<Pane> timers) {
        if (pane.maxTimestamp <= timers.currentTime()) {
            return TriggerResult.fire(Firing.Cause.LATE_EVENT);
        }
        timers.register(pane, pane.maxTimestamp);
        return TriggerResult.CONTINUE;
    }

    @Override
    public TriggerResult onEventTime(long time, Pane pane, TimerService<Pane> timers) {
        return time == pane.maxTimestamp ? TriggerResult.fire(Firing.Cause.WATERMARK) : TriggerResult.CONTINUE;
    }

    @Override
    public WaitsFor waitsFor(Pane pane, TimerService<Pane> timers) {
        if (pane.maxTimestamp <= timers.currentTime()) {
            return WaitsFor.events(WaitsFor.Reason.LATE_EVENT, 1);
        }
        return WaitsFor.time(WaitsFor.Reason.WATERMARK, TimeDomain.EVENT_TIME.due(pane.maxTimestamp));
    }
}
