package tidemark.engine.window;

import tidemark.engine.time.TimerService;

/**
 * Says when a window gives a result, and registers the timers that it needs for that. One that is set takes the default's
 * place, and does not add to it. It has no say in when a window is forgotten.
 */
public sealed interface Trigger
        permits EventTimeTrigger, ProcessingTimeTrigger, ContinuousEventTimeTrigger, CountTrigger {
    /** The element has just joined the pane. */
    TriggerResult onElement(Element element, Pane pane, TimerService<Pane> timers);

    /** One of the pane's timers has fired, which may be the operator's own for the cleanup. */
    TriggerResult onEventTime(long time, Pane pane, TimerService<Pane> timers);

    /** A session becomes part of a new one. The element that joins them comes next. */
    default void onMerge(Pane part, Pane merged, TimerService<Pane> timers) {}

    /** The session has become part of another, so its timers go. */
    default void clear(Pane pane, TimerService<Pane> timers) {
        timers.delete(pane, pane.maxTimestamp);
    }

    /** Flink has no such method. Every explanation of a waiting window comes from here. */
    WaitsFor waitsFor(Pane pane, TimerService<Pane> timers);

    /** Whether every event is in some result by the time that its window is forgotten. */
    default boolean reportsEveryEvent() {
        return true;
    }

    /** Rejects a window that would fire too often. */
    default void checkWindowLength(long length) {}
}
