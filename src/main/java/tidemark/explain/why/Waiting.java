package tidemark.explain.why;

import static tidemark.engine.Setting.INTERVAL;
import static tidemark.engine.Setting.PARTITIONS;
import static tidemark.engine.Setting.UNIT;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import tidemark.engine.Engine;
import tidemark.engine.Input;
import tidemark.engine.Settings;
import tidemark.engine.Timestamp;
import tidemark.engine.time.PartitionStatus;
import tidemark.engine.time.Watermark;
import tidemark.engine.window.TimeWindow;
import tidemark.engine.window.WindowState;
import tidemark.explain.trial.Trial;
import tidemark.run.Replay;

/**
 * What the oldest unfired window waits for.
 *
 * @param holding the partitions that must move before it can fire
 * @param byItself how long until it fires with no further input, if it ever does
 * @param advice the earliest inputs that fire it; none once the input has ended
 */
public record Waiting(
        WindowState window,
        Watermark watermark,
        List<PartitionStatus> partitions,
        List<PartitionStatus> holding,
        OptionalLong byItself,
        List<Input> advice) {

    /** With a running clock nobody can say where between two ticks the advice will be typed. */
    public static Optional<Waiting> of(Replay replay, boolean clockRuns) {
        return replay.engine()
                .windows()
                .open()
                .findFirst()
                .map(window -> new Adviser(replay, window, clockRuns).advise());
    }

    private record Adviser(Replay replay, WindowState window, boolean clockRuns) {
        Waiting advise() {
            Engine engine = replay.engine();
            OptionalLong byItself = Trial.timeToFire(replay.run(), window);
            boolean firesOnNextTick = byItself.isPresent() && byItself.getAsLong() <= untilNextTick();
            boolean needsInput =
                    settings().usesEventTimes() && !(settings().strategy().emitsOnTicks() && firesOnNextTick);
            List<PartitionStatus> holding = needsInput ? engine.holdingBack(window.due()) : List.of();
            List<Input> advice = engine.hasEnded() ? List.of() : advice(holding, byItself);
            return new Waiting(window, engine.watermark(), engine.partitions(), holding, byItself, advice);
        }

        private List<Input> advice(List<PartitionStatus> holding, OptionalLong byItself) {
            if (holding.isEmpty() && byItself.isPresent()) {
                return List.of(new Input.Wait(byItself.getAsLong()));
            }
            if (!settings().usesEventTimes()) {
                return wakeUp();
            }
            var inputs = new ArrayList<Input>();
            for (PartitionStatus partition : holding) {
                inputs.add(raise(partition));
            }
            if (settings().strategy().emitsOnTicks()) {
                inputs.add(new Input.Wait(clockRuns ? settings().get(INTERVAL) : untilNextTick()));
            }
            return inputs;
        }

        private Input raise(PartitionStatus partition) {
            int named = settings().get(PARTITIONS) == 1 ? Input.NO_PARTITION : partition.number();
            long watermark = Math.max(target(), partition.watermark().time() + 1);
            if (!settings().strategy().followsEvents()) {
                return new Input.ManualWatermark(timestamp(watermark), named);
            }
            long time = settings().strategy().timestampFor(watermark);
            String marker = settings().strategy().onlyKey().orElse(null);
            String key = marker != null ? marker : window.key();
            // An event that touched the session would extend it, and put its end out of reach again.
            if (settings().windowing().merges()
                    && key.equals(window.key())
                    && window.window().touches(new TimeWindow(time, time))) {
                if (marker == null) {
                    key = key.equals("other") ? "another" : "other";
                } else {
                    time = window.window().end() + 1;
                }
            }
            return new Input.Event(key, timestamp(time), null, named);
        }

        /** Under ingestion time an idle partition stops emitting the clock, so one needs an event just in time. */
        private List<Input> wakeUp() {
            Engine engine = replay.engine();
            long interval = settings().get(INTERVAL);
            long due = settings().strategy().clockFor(target());
            long tick = engine.ticks().firstAfter(Math.max(engine.clock(), due - 1));
            var event = new Input.Event(
                    window.key().equals("other") ? "another" : "other",
                    timestamp(window.max()),
                    null,
                    Input.NO_PARTITION);
            long before = tick - interval - engine.clock();
            return before > 0
                    ? List.of(new Input.Wait(before), event, new Input.Wait(interval))
                    : List.of(event, new Input.Wait(clockRuns ? interval : tick - engine.clock()));
        }

        /** In the form in which most of the run's events were given, where that can say it exactly. */
        private Timestamp timestamp(long millis) {

            long balance = replay.run()
                    .inputs()
                    .mapToLong(input ->
                            input instanceof Input.Event event ? event.time().isRaw() ? 1 : -1 : 0)
                    .sum();
            return balance >= 0 ? Timestamp.in(settings().get(UNIT), millis) : Timestamp.instant(millis);
        }

        private long untilNextTick() {
            return replay.engine().ticks().firstAfter(replay.engine().clock())
                    - replay.engine().clock();
        }

        private long target() {
            return window.due().time();
        }

        private Settings settings() {
            return replay.settings();
        }
    }
}
