package tidemark.engine;

import java.math.BigDecimal;
import java.util.List;
import tidemark.engine.limit.Limits;
import tidemark.engine.window.Firing;
import tidemark.engine.window.TimeWindow;

/** An engine to talk to directly, whose clock starts at 0. */
public final class Job {
    public final Engine engine;

    public Job(Settings settings) {
        this(settings, 0);
    }

    public Job(Settings settings, long start) {
        engine = new Engine(settings, start, Limits.LIVE_WINDOWS, key -> true);
    }

    public Step event(String key, long time) {
        return event(key, time, null, Input.NO_PARTITION);
    }

    public Step event(String key, long time, String value, int partition) {
        return engine.accept(
                new Input.Event(key, Timestamp.raw(time), value == null ? null : new BigDecimal(value), partition));
    }

    public Step waitFor(long millis) {
        return engine.accept(new Input.Wait(millis));
    }

    public Step end() {
        return engine.accept(new Input.End());
    }

    public static List<TimeWindow> fired(Step step) {
        return step.fired().stream().map(Firing::window).toList();
    }
}
