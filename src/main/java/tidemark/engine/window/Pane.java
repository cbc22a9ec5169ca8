package tidemark.engine.window;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import tidemark.engine.time.TimerService;
import tidemark.engine.time.Watermark;

/** One key's part of one window: its contents and its trigger's state. */
final class Pane extends TimerService.Owner<Pane> {
    /** The order in which live windows are listed. */
    static final Comparator<Pane> ORDER = (one, other) -> {
        int byWindow = one.window.compareTo(other.window);
        return byWindow != 0 ? byWindow : one.key.compareTo(other.key);
    };

    final String key;

    final Window window;
    final long maxTimestamp;
    final long cleanupTime;
    final Aggregate contents = new Aggregate();

    /** The state of a {@link ContinuousEventTimeTrigger}. */
    OptionalLong nextFireTimestamp = OptionalLong.empty();

    /** The state of a {@link CountTrigger}: the steps of the events since its last firing. */
    List<Integer> unreported = List.of();

    // Flink keeps none of the rest. It is for telling what happened.
    int openedAt;
    private final WindowRules rules;
    private final boolean wasOpenedLate;
    private long firings;
    private long earlyFirings;

    Pane(String key, Window window, WindowRules rules, WindowStage stage, int openedAt) {
        this.key = key;
        this.window = window;
        this.rules = rules;
        this.maxTimestamp = window.maxTimestamp();
        this.cleanupTime = WindowOperator.cleanupTime(window, rules);
        this.wasOpenedLate = stage != WindowStage.OPEN;
        this.openedAt = openedAt;
    }

    /** Takes in a session that becomes part of this one. */
    void merge(Pane session) {
        contents.merge(session.contents);
        if (session.firings > firings) {
            firings = session.firings;
            earlyFirings = session.earlyFirings;
        }
    }

    /** Takes in what the window before it holds, under CUMULATE. */
    void takeOver(Pane shorter) {
        contents.merge(shorter.contents);
        openedAt = Math.min(openedAt, shorter.openedAt);
    }

    Firing.Timing timingOfTimer(long time) {
        if (wasOpenedLate) {
            return Firing.Timing.LATE;
        }
        return time < maxTimestamp ? Firing.Timing.EARLY : Firing.Timing.ON_TIME;
    }

    Firing fire(Firing.Cause cause, Firing.Timing timing, long repeats, long timer, Watermark watermark) {
        firings += repeats;
        if (timing == Firing.Timing.EARLY) {
            earlyFirings += repeats;
        }
        return new Firing(state(timing != Firing.Timing.EARLY), cause, timing, repeats, timer, watermark);
    }

    WindowState state(boolean isComplete) {
        return new WindowState(
                key,
                window,
                contents.count,
                contents.min,
                contents.max,
                contents.sum,
                firings,
                earlyFirings,
                isComplete,
                rules,
                openedAt,
                List.copyOf(unreported));
    }
}
