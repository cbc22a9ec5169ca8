package tidemark.analysis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import tidemark.engine.Engine;
import tidemark.engine.Input;
import tidemark.engine.Limits;
import tidemark.engine.PartitionStatus;
import tidemark.engine.PartitionStatus.State;
import tidemark.engine.Settings;
import tidemark.engine.Step;
import tidemark.engine.TimeWindow;
import tidemark.engine.Timestamp;
import tidemark.engine.Watermark;
import tidemark.engine.WindowAssigner;
import tidemark.engine.WindowState;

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
        return replay.engine().openWindows().findFirst().map(window -> new Adviser(replay, window, clockRuns).advise());
    }

    /** How long a window takes to fire if nothing but time passes. */
    static OptionalLong timeToFire(Run run, WindowState window) {
        Step rest = run.settings().dependsOnClock() ? Replay.of(run).passTime(Limits.TIME) : null;
        return Stream.ofNullable(rest)
                .flatMap(step -> step.fired().stream())
                .filter(firing ->
                        firing.key().equals(window.key()) && firing.window().equals(window.window()))
                .mapToLong(firing -> firing.clock() - run.now())
                .findFirst();
    }

    private record Adviser(Replay replay, WindowState window, boolean clockRuns) {
        Waiting advise() {
            Engine engine = replay.engine();
            OptionalLong byItself = timeToFire(replay.run(), window);
            boolean firesOnNextTick = byItself.isPresent() && byItself.getAsLong() <= untilNextTick();
            boolean needsInput =
                    settings().time() == Settings.Time.EVENT && !(settings().emitsOnTicks() && firesOnNextTick);
            List<PartitionStatus> holding = needsInput ? holding() : List.of();
            List<Input> advice = engine.hasEnded() ? List.of() : advice(holding, byItself);
            return new Waiting(window, engine.watermark(), engine.partitions(), holding, byItself, advice);
        }

        private List<Input> advice(List<PartitionStatus> holding, OptionalLong byItself) {
            if (holding.isEmpty() && byItself.isPresent()) {
                return List.of(new Input.Wait(byItself.getAsLong()));
            }
            if (settings().time() != Settings.Time.EVENT) {
                return wakeUp();
            }
            var inputs = new ArrayList<Input>();
            for (PartitionStatus partition : holding) {
                inputs.add(raise(partition));
            }
            if (settings().emitsOnTicks()) {
                inputs.add(new Input.Wait(clockRuns ? settings().interval() : untilNextTick()));
            }
            return inputs;
        }

        /** Those that count and are too low. If none counts, any one will do, and the lowest needs least. */
        private List<PartitionStatus> holding() {
            Watermark output = replay.engine().watermark();
            List<PartitionStatus> all = replay.engine().partitions();
            List<PartitionStatus> counting = all.stream()
                    .filter(each -> each.state() == State.ALIGNED
                            || (!each.pending().isNone() && !output.isAbove(each.pending())))
                    .toList();
            if (counting.isEmpty()) {
                return List.of(Collections.min(
                        all, Comparator.comparingLong(each -> each.watermark().time())));
            }
            return counting.stream()
                    .filter(each -> !each.watermark().hasReached(target())
                            && !each.pending().hasReached(target()))
                    .toList();
        }

        private Input raise(PartitionStatus partition) {
            int named = settings().partitions() == 1 ? Input.NO_PARTITION : partition.number();
            long watermark = Math.max(target(), partition.watermark().time() + 1);
            if (!settings().generatesWatermarks()) {
                return new Input.ManualWatermark(timestamp(watermark), named);
            }
            long time = watermark + settings().generator().lag(settings().maxOutOfOrderness());
            String marker =
                    settings().emit() == Settings.Emit.PUNCTUATED ? settings().marker() : null;
            String key = marker != null ? marker : window.key();
            // An event that touched the session would extend it, and put its end out of reach again.
            if (settings().window() instanceof WindowAssigner.Session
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
            long interval = settings().interval();
            long due = target() + Math.floorMod(-target(), interval);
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

        /** In the form in which the run's own events were given, where that can say it exactly. */
        private Timestamp timestamp(long millis) {
            long unit = settings().unit().millis();
            return replay.symptoms().hasRawTimes() && millis % unit == 0
                    ? Timestamp.raw(millis / unit)
                    : Timestamp.instant(millis);
        }

        private long untilNextTick() {
            return replay.engine().ticks().firstAfter(replay.engine().clock())
                    - replay.engine().clock();
        }

        private long target() {
            return window.window().lastMillisecond();
        }

        private Settings settings() {
            return replay.run().settings();
        }
    }
}
