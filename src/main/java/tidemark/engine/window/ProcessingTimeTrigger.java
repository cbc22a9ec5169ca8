package tidemark.engine.window;

import tidemark.engine.time.TimeDomain;
import tidemark.engine.time.TimerService;

/** The default under processing time: a window fires when the clock has passed its last millisecond. */
public record ProcessingTimeTrigger() implements Trigger {
    @Override
    public TriggerResult onElement(Element element, Pane pane, TimerService<Pane> timers) {
        timers.register(pane, pane.maxTimestamp);
        return TriggerResult.CONTINUE;
    }

    @Override
    public TriggerResult onEventTime(long time, Pane pane, TimerService<Pane> timers) {
        return TriggerResult.fire(Firing.Cause.CLOCK);
    }

    @Override
    public WaitsFor waitsFor(Pane pane, TimerService<Pane> timers) {
        return WaitsFor.time(WaitsFor.Reason.CLOCK, TimeDomain.PROCESSING_TIME.due(pane.maxTimestamp));
    }
}
