package tidemark.explain.why;

import static java.util.Objects.requireNonNull;
import static tidemark.engine.Setting.TRIGGER;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tidemark.engine.Engine;
import tidemark.engine.Input;
import tidemark.engine.time.Due;
import tidemark.engine.time.PartitionStatus;
import tidemark.engine.time.Watermark;
import tidemark.engine.window.Trigger;
import tidemark.engine.window.WindowState;
import tidemark.run.Replay;

/**
 * What a window, or a timer, waits for.
 *
 * @param window null for a timer, whose time is {@code timer}
 * @param due when it next fires; null if that takes events rather than time
 * @param holding the partitions that must move before it can fire
 * @param byItself how long until it fires with no further input, if it ever does
 * @param advice the earliest inputs that fire it; none if none can
 */
public record Waiting(
        @Nullable WindowState window,
        long timer,
        @Nullable Due due,
        Watermark watermark,
        List<PartitionStatus> partitions,
        List<PartitionStatus> holding,
        OptionalLong byItself,
        List<Input> advice) {

    /**
     * The window that is next to have something to report. With a running clock nobody can say where between two ticks the
     * advice will be typed.
     */
    public static Optional<Waiting> of(Replay replay, boolean clockRuns) {
        Engine engine = replay.engine();
        Trigger trigger = replay.settings().get(TRIGGER);
        if (!trigger.firesWhenDue()) {
            Stream<WindowState> live =
                    Stream.concat(engine.windows().kept(), engine.windows().open());
            return live.filter(window -> !window.unreported().isEmpty())
                    .findFirst()
                    .map(window -> forEvents(replay, window));
        }
        Function<WindowState, Due> next = window -> engine.nextResult(window).orElseThrow();
        return engine.nextToFire()
                .limit(trigger instanceof Trigger.Every ? Long.MAX_VALUE : 1)
                .min(Comparator.comparing(next.andThen(Due::time)))
                .map(window -> new Adviser(replay, window, next.apply(window), clockRuns).advise(0));
    }

    public static Waiting ofTimer(long time, Replay replay, boolean clockRuns) {
        return new Adviser(replay, null, replay.engine().dueOfTimer(time), clockRuns).advise(time);
    }

    /** Under the clock's time an event cannot choose its window, so one is tried. */
    private static Waiting forEvents(Replay replay, WindowState window) {
        Engine engine = replay.engine();
        var event = new Input.Event(
                window.key(), Adviser.timestamp(window.window().start(), replay), null, Input.NO_PARTITION);
        boolean joins = !engine.hasEnded()
                && requireNonNull(Replay.of(replay.run()).append(event).placement()).assignments().stream()
                        .anyMatch(each -> each.window().covers(window.window()));
        List<Input> advice = joins ? Collections.nCopies(window.eventsToFire(), event) : List.of();
        return new Waiting(
                window, 0, null, engine.watermark(), engine.partitions(), List.of(), OptionalLong.empty(), advice);
    }
}
