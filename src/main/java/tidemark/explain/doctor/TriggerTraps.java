package tidemark.explain.doctor;

import static tidemark.engine.Setting.OFFSET;
import static tidemark.engine.Setting.TRIGGER;
import static tidemark.engine.Setting.WINDOW;
import static tidemark.engine.Setting.ZONE;

import java.time.ZoneId;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import tidemark.engine.Engine;
import tidemark.engine.Settings;
import tidemark.engine.Timestamp;
import tidemark.engine.time.Watermark;
import tidemark.engine.window.Trigger;
import tidemark.engine.window.WindowAssigner;
import tidemark.engine.window.WindowState;
import tidemark.explain.doctor.Finding.Report;
import tidemark.run.Replay;
import tidemark.run.Run;
import tidemark.text.Excerpt;
import tidemark.text.ZonedTimes;

/** The findings about results that are expected before a window's end, or beside it, and do not come. */
final class TriggerTraps {
    /** A timer this little ahead of the highest event time looks as if it had been reached. */
    private static final long JUST_PAST = 1_000;

    private TriggerTraps() {}

    /** A count trigger, or Flink SQL's buffer, leaves events out of every result. */
    static Optional<Finding> unreported(Run whole, Engine beforeEnd, IntUnaryOperator ownStep) {
        Settings settings = whole.settings();
        if (!settings.mayStrandEvents()) {
            return Optional.empty();
        }
        var first = new Excerpt<WindowState>(1);
        long events = Replay.of(whole, step -> step.stranded().forEach(first::add))
                .summary()
                .unreported();
        Stream<WindowState> oldest = beforeEnd.windows().open().limit(whole.hasEnded() ? 0 : 1);
        Stream<WindowState> delayed = oldest.filter(beforeEnd::isDelayed);
        return Stream.concat(first.items().stream(), delayed).findFirst().map(state -> {
            if (settings.isSql()) {
                return new Finding(Report.of("doctor.buffer", state.window(), ZONE, events), run -> inUtc(state, run));
            }
            int step = ownStep.applyAsInt(state.unreported().get(0));
            var report = Report.of("doctor.stranded", state.key(), state.window(), step, state.eventsToFire(), events);
            return new Finding(report, Fix.setting(TRIGGER, new Trigger.Default()));
        });
    }

    /** Under UTC and an offset the same windows are sound. */
    private static Fix inUtc(WindowState window, Run run) {
        Settings settings = run.settings();
        long start = window.window().start();
        WindowAssigner windows = settings.get(WINDOW);
        long grid = windows instanceof WindowAssigner.Sliding ? windows.period() : windows.size();
        long offset = (settings.get(OFFSET) + start - ZonedTimes.of(settings).local(start)) % grid;
        return Fix.none(run).set(ZONE, ZoneId.of("UTC")).set(OFFSET, offset);
    }

    /** Events have come up to a timer's time, or nearly, but the watermark has not. */
    static Optional<Finding> timer(Replay replay, long silence) {
        Engine engine = replay.engine();
        if (engine.timers().isEmpty() || !replay.settings().usesEventTimes()) {
            return Optional.empty();
        }
        long time = engine.timers().first();
        long highest = replay.tally().highest().orElse(Long.MIN_VALUE);
        Watermark watermark = engine.watermark();
        // By the clock, the timer's time has come since the last event.
        boolean isQuiet = highest != Long.MIN_VALUE && highest + silence >= time;
        boolean looksDue = isQuiet || time - JUST_PAST <= highest || watermark.hasReached(time - JUST_PAST);
        String key = engine.dueOfTimer(time).time() == time ? "doctor.timer" : "doctor.timerInPast";
        var report = Report.of(key, Timestamp.instant(time), watermark).spanning(time, watermark.time());
        return looksDue ? Optional.of(new Finding(report, Fix::end)) : Optional.empty();
    }
}
