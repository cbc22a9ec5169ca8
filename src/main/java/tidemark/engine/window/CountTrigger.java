package tidemark.engine.window;

import java.util.ArrayList;
import tidemark.engine.time.TimerService;

/** Fires on every so many events, and on nothing else. What is left over when the window is forgotten is never reported. */
public record CountTrigger(int maxCount) implements Trigger {
    @Override
    public TriggerResult onElement(Element element, Pane pane, TimerService<Pane> timers) {
        if (pane.unreported.isEmpty()) {
            pane.unreported = new ArrayList<>();
        }
        pane.unreported.add(element.step());
        if (pane.unreported.size() < maxCount) {
            return TriggerResult.CONTINUE;
        }
        pane.unreported.clear();
        return TriggerResult.fire(Firing.Cause.COUNT);
    }

    @Override
    public TriggerResult onEventTime(long time, Pane pane, TimerService<Pane> timers) {
        return TriggerResult.CONTINUE;
    }

    /** The counts add up. A long session grows by one event at a time, so its list is moved rather than copied. */
    @Override
    public void onMerge(Pane part, Pane merged, TimerService<Pane> timers) {
        if (merged.unreported.isEmpty()) {
            merged.unreported = part.unreported;
        } else {
            merged.unreported.addAll(part.unreported);
        }
    }

    @Override
    public WaitsFor waitsFor(Pane pane, TimerService<Pane> timers) {
        return WaitsFor.events(WaitsFor.Reason.COUNT, maxCount - pane.unreported.size());
    }

    @Override
    public boolean reportsEveryEvent() {
        return false;
    }
}
