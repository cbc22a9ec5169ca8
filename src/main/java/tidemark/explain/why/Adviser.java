package tidemark.explain.why;

import static tidemark.engine.Setting.INTERVAL;
import static tidemark.engine.Setting.UNIT;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import tidemark.engine.Engine;
import tidemark.engine.Input;
import tidemark.engine.Settings;
import tidemark.engine.Timestamp;
import tidemark.engine.time.Due;
import tidemark.engine.time.PartitionStatus;
import tidemark.engine.time.TimeDomain;
import tidemark.engine.window.WindowState;
import tidemark.explain.trial.Trial;
import tidemark.run.Replay;

/** Finds the earliest inputs that take the watermark, or the clock, to where a window or a timer is due. */
record Adviser(Replay replay, @Nullable WindowState window, Due due, boolean clockRuns) {
    Waiting advise(long timer) {
        Engine engine = replay.engine();
        OptionalLong byItself = Trial.timeUntil(due, replay.run());
        boolean firesOnNextTick = byItself.isPresent() && byItself.getAsLong() <= untilNextTick();
        boolean needsInput =
                settings().usesEventTimes() && !(settings().strategy().emitsOnTicks() && firesOnNextTick);
        List<PartitionStatus> holding = needsInput ? engine.holdingBack(due) : List.of();
        boolean isHopeless = engine.hasEnded()
                || (due.domain() == TimeDomain.EVENT_TIME && !settings().hasWatermarks());
        List<Input> advice = isHopeless ? List.of() : advice(holding, byItself);
        return new Waiting(window, timer, due, engine.watermark(), engine.partitions(), holding, byItself, advice);
    }

    private List<Input> advice(List<PartitionStatus> holding, OptionalLong byItself) {
        if (holding.isEmpty() && byItself.isPresent()) {
            return List.of(new Input.Wait(byItself.getAsLong()));
        }
        if (!settings().usesEventTimes()) {
            return wakeUp();
        }
        var inputs = new ArrayList<Input>();
        // In SQL a rise on the way can put off the buffer's next flush, so there the lowest partition moves last.
        Comparator<PartitionStatus> order = Comparator.comparingLong(
                each -> settings().isSql() ? ~each.watermark().time() : 0);
        for (PartitionStatus partition : holding.stream().sorted(order).toList()) {
            inputs.add(raise(partition));
        }
        if (settings().strategy().emitsOnTicks()) {
            inputs.add(new Input.Wait(clockRuns ? settings().get(INTERVAL) : untilNextTick()));
        }
        return inputs;
    }

    private Input raise(PartitionStatus partition) {
        int named = settings().hasPartitions() ? partition.number() : Input.NO_PARTITION;
        long watermark = Math.max(due.time(), partition.watermark().time() + 1);
        if (!settings().strategy().followsEvents()) {
            return new Input.ManualWatermark(timestamp(watermark, replay), named);
        }
        long time = settings().strategy().timestampFor(watermark);
        String marker = settings().strategy().onlyKey().orElse(null);
        String key = marker != null ? marker : window != null ? window.key() : "a";
        // An event that touched the session would extend it, and put its end out of reach again.
        while (window != null
                && settings().windowing().merges()
                && key.equals(window.key())
                && window.window().touches(settings().windowing().assign(time).get(0))) {
            key = marker == null ? otherKey() : key;
            time = marker == null ? time : Math.max(time, window.window().end()) + 1;
        }
        return new Input.Event(key, timestamp(time, replay), null, named);
    }

    private String otherKey() {
        return window != null && window.key().equals("other") ? "another" : "other";
    }

    /** Under ingestion time an idle partition stops emitting the clock, so one needs an event just in time. */
    private List<Input> wakeUp() {
        Engine engine = replay.engine();
        long interval = settings().get(INTERVAL);
        long tick = engine.ticks()
                .firstAfter(Math.max(engine.clock(), settings().strategy().clockFor(due.time()) - 1));
        var event = new Input.Event(
                otherKey(), timestamp(replay.tally().highest().orElse(0), replay), null, Input.NO_PARTITION);
        long before = tick - interval - engine.clock();
        return before > 0
                ? List.of(new Input.Wait(before), event, new Input.Wait(interval))
                : List.of(event, new Input.Wait(clockRuns ? interval : tick - engine.clock()));
    }

    /** In the form in which most of the run's events were given, where that can say it exactly. */
    static Timestamp timestamp(long millis, Replay replay) {
        long balance = replay.run()
                .events()
                .mapToLong(event -> event.time().isRaw() ? 1 : -1)
                .sum();
        return balance >= 0 ? Timestamp.in(replay.settings().get(UNIT), millis) : Timestamp.instant(millis);
    }

    private long untilNextTick() {
        return replay.engine().ticks().firstAfter(replay.engine().clock())
                - replay.engine().clock();
    }

    private Settings settings() {
        return replay.settings();
    }
}
