package tidemark.engine.window;

import tidemark.engine.time.TimerQueue;
import tidemark.engine.time.Watermark;

/** The timers of a trigger that fires every so often. They are timers like any other, so they wait for the watermark. */
final class EarlyFirings {
    private final TimerQueue<Pane> timers = new TimerQueue<>();
    private final Results results;
    private final Trigger trigger;

    EarlyFirings(Trigger trigger, Results results) {
        this.trigger = trigger;
        this.results = results;
    }

    void onEvent(Pane pane, long timestamp) {
        if (pane.timer == Trigger.NO_TIMER && !pane.isComplete && trigger.firstTimer(timestamp) != Trigger.NO_TIMER) {
            pane.timer = Math.min(trigger.firstTimer(timestamp), pane.window.lastMillisecond());
            register(pane);
        }
    }

    /**
     * A timer on the last millisecond is the window's own firing. But a session that is merged keeps the earliest timer
     * of its parts, even one that has fired, and so may fire again though it is complete.
     */
    void register(Pane pane) {
        if (pane.timer != Trigger.NO_TIMER && (pane.timer < pane.window.lastMillisecond() || pane.isComplete)) {
            timers.register(pane.timer, pane);
        }
    }

    void delete(Pane pane) {
        if (pane.timer != Trigger.NO_TIMER) {
            timers.delete(pane.timer, pane);
        }
    }

    /** Each timer sets the next, and nothing joins the window between them. So a jump of a day is one division. */
    void onRise(Watermark watermark) {
        if (trigger instanceof Trigger.Every every) {
            timers.advanceTo(watermark, pane -> {
                long last = pane.window.lastMillisecond();
                long reached = Math.min(watermark.time(), last - 1);
                long passed = pane.timer >= last ? 0 : (reached - pane.timer) / every.interval() + 1;
                results.fire(pane, Firing.Cause.INTERVAL, passed + (pane.isComplete ? 1 : 0), pane.timer);
                pane.timer = Math.min(last, pane.timer + passed * every.interval());
                if (!pane.isComplete) {
                    register(pane);
                }
            });
        }
    }
}
