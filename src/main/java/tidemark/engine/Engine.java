package tidemark.engine;

import static tidemark.engine.Setting.FILTER;
import static tidemark.engine.Setting.INTERVAL;
import static tidemark.engine.Setting.PARTITIONS;
import static tidemark.engine.Setting.ROUTE;
import static tidemark.engine.Setting.SOURCE;
import static tidemark.engine.Setting.TIME;
import static tidemark.engine.Setting.TRANSIT;
import static tidemark.engine.Setting.UNIT;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tidemark.engine.Placement.Fate;
import tidemark.engine.Placement.Timeliness;
import tidemark.engine.limit.Rejection;
import tidemark.engine.time.Derivation;
import tidemark.engine.time.Due;
import tidemark.engine.time.PartitionStatus;
import tidemark.engine.time.Partitions;
import tidemark.engine.time.Ticks;
import tidemark.engine.time.TimeCharacteristic;
import tidemark.engine.time.TimeDomain;
import tidemark.engine.time.Watermark;
import tidemark.engine.time.WatermarkHold;
import tidemark.engine.window.Assignment;
import tidemark.engine.window.Element;
import tidemark.engine.window.EndedSessions;
import tidemark.engine.window.Firing;
import tidemark.engine.window.LiveWindows;
import tidemark.engine.window.TimeWindow;
import tidemark.engine.window.WaitsFor;
import tidemark.engine.window.WindowState;
import tidemark.engine.window.Windows;

/** One Flink job, in miniature: partitions make watermarks, a combiner takes their minimum, and windows fire on it. */
public final class Engine {
    /** After so many effects in one step, the rest of its early firings are run together at its last tick. */
    private static final int EFFECTS_TICK_BY_TICK = 10_000;

    private final Settings settings;
    private final Ticks ticks;
    private final Router router;
    private final Partitions partitions;
    private final Windows windows;
    private final LiveWindows live;
    private final EndedSessions endedSessions;
    private final ProcessOperator process = new ProcessOperator();
    private final Predicate<String> holdsKey;
    private final TimeCharacteristic time;
    private final EpochUnit unit;
    private final long transit;

    /** Those of the step that is under way. */
    private List<Effect> effects = new ArrayList<>();

    /** When time that passes by itself last did something. Such a step ends there, and not at the next arrival. */
    private Step.@Nullable Moment lastHappening;

    private long clock;
    private int steps;
    private boolean hasEnded;

    /**
     * Starts a job with the clock at {@code start}. Like one of Flink's parallel window tasks, it gets every watermark but
     * may hold the windows of some keys only. Another key's event is judged as if it were the first of its key, and
     * leaves nothing behind.
     */
    public Engine(Settings settings, long start, int maxWindows, Predicate<String> holdsKey) {
        settings.validate();
        this.settings = settings;
        this.holdsKey = holdsKey;
        this.clock = start;
        this.time = settings.get(TIME);
        this.unit = settings.get(UNIT);
        this.transit = settings.get(TRANSIT);
        this.ticks = new Ticks(start, settings.get(INTERVAL));
        this.partitions = new Partitions(settings.get(PARTITIONS), settings.strategy(), settings.get(SOURCE));
        this.router = new Router(settings.get(ROUTE), partitions);
        this.live = new LiveWindows(settings.windowRules(), start, maxWindows);
        this.endedSessions = new EndedSessions(settings.windowRules(), maxWindows / 4);
        this.windows = Windows.of(live, new Windows.Output(this::onFired, this::onForgotten));
    }

    /** Takes one input, or throws a {@link Rejection} and stays as it was. */
    public Step accept(Input input) {
        check(input);
        Watermark before = watermark();
        lastHappening = null;
        switch (input.kind()) {
            case EVENT -> onEvent((Input.Event) input);
            case WATERMARK -> onWatermark((Input.ManualWatermark) input);
            case TIMER ->
                process.registerEventTimeTimer(((Input.Timer) input).time().millis(unit));
            case WAIT -> moveClock(clock + input.duration());
            case TIME_PASSES -> moveClock(((Input.TimePasses) input).until());
            case END -> onEnd((Input.End) input);
        }
        if (input.isNumbered()) {
            steps++;
        }
        Step.Moment end = input.isNumbered() || lastHappening == null ? now() : lastHappening;
        var step = new Step(steps, input, before, effects, end);
        effects = new ArrayList<>(2);
        return step;
    }

    /** An event is judged by the watermark that it arrives under. Only then does it get to raise that watermark. */
    private void onEvent(Input.Event event) {
        Watermark met = watermark();
        long eventTime = event.time().millis(unit);
        var element = new Element(event.key(), eventTime, timestampOf(eventTime), event.value(), steps + 1);
        List<Assignment> assignments = event.isFiltered() ? List.of() : toWindows(element);

        int partition = router.partitionOf(event);
        boolean isSeen = !event.isFiltered() || settings.get(FILTER) == Setting.Filter.AFTER;
        Derivation derivation = isSeen ? partitions.onEvent(partition, event.key(), element.timestamp()) : null;

        long highest = partitions.highest(partition);
        Timeliness timeliness = Timeliness.of(assignments, met, element.timestamp(), highest);
        Fate fate = timeliness.fate(settings);
        boolean maySplit = fate == Fate.ACCEPTED && time == TimeCharacteristic.EVENT;
        var placement = new Placement(
                event,
                eventTime,
                element.timestamp(),
                partition,
                highest,
                partitions.currentMaxTimestamp(partition),
                derivation,
                assignments,
                maySplit ? endedSessions.missedBy(element) : null,
                timeliness,
                fate);
        effects.add(0, placement.hasJoined() ? new Effect.Joined(placement) : new Effect.Dropped(placement));
        passOnWatermark(met);
    }

    private List<Assignment> toWindows(Element element) {
        return holdsKey.test(element.key()) ? windows.processElement(element) : windows.assignWindows(element);
    }

    /** Only under event time does a source's own watermark mean anything to the windows. */
    private void onWatermark(Input.ManualWatermark manual) {
        Watermark before = watermark();
        if (settings.usesEventTimes()) {
            var watermark = new Watermark(manual.time().millis(unit));
            namedOrAll(manual.partition()).forEach(partition -> partitions.emitWatermark(partition, watermark));
        }
        passOnWatermark(before);
    }

    /** Processing-time windows wait for a clock, and a job that has ended no longer has one: they never fire. */
    private void onEnd(Input.End end) {
        Watermark before = watermark();
        namedOrAll(end.partition()).forEach(partitions::end);
        hasEnded = partitions.running().isEmpty();
        passOnWatermark(before);
    }

    private List<Integer> namedOrAll(int partition) {
        return partition == Input.NO_PARTITION ? partitions.running() : List.of(partition);
    }

    private void moveClock(long until) {
        if (hasEnded) {
            return;
        }
        EpochUnit.MS.checkRange(until);
        if (settings.hasWatermarks()) {
            for (long tick = nextBusyTick(until); tick <= until; tick = nextBusyTick(until)) {
                onTick(tick);
            }
        } else {
            fireByClock(until);
        }
        clock = Math.max(clock, until);
    }

    void onTick(long tick) {
        Watermark before = watermark();
        int known = effects.size();
        clock = tick;
        partitions.onPeriodicEmit(clock).forEach(partition -> effects.add(new Effect.PartitionIdled(partition)));
        passOnWatermark(before);
        if (effects.subList(known, effects.size()).stream().anyMatch(each -> !(each instanceof Effect.WatermarkRose))) {
            lastHappening = now();
        }
    }

    /** The next tick that may change anything on the way to {@code until}. It may lie beyond that. */
    private long nextBusyTick(long until) {
        long awaited = Math.min(until, process.nextTimer());
        if (effects.size() < EFFECTS_TICK_BY_TICK) {
            awaited = Math.min(awaited, live.nextTimer());
        }
        return ticks.nextBusy(clock, partitions.nextBusyTime(awaited));
    }

    private void fireByClock(long until) {
        while (live.nextTimer() < until) {
            long timer = live.nextTimer();
            clock = Math.max(clock, TimeDomain.PROCESSING_TIME.due(timer).time());
            windows.advanceTo(timer);
            lastHappening = now();
        }
        windows.advanceTo(TimeDomain.PROCESSING_TIME.currentTime(Watermark.NONE, Math.max(clock, until)));
    }

    /** Operators get only a watermark that is higher than the last. */
    private void passOnWatermark(Watermark before) {
        Watermark watermark = watermark();
        if (watermark.isAbove(before)) {
            effects.add(new Effect.WatermarkRose(watermark));
            windows.advanceTo(watermark.time());
            process.processWatermark(watermark, clock, effects);
        }
    }

    private void onFired(Firing firing) {
        effects.add(new Effect.Fired(firing));
    }

    private void onForgotten(WindowState window) {
        effects.add(new Effect.Forgotten(window));
        endedSessions.add(window);
    }

    private long timestampOf(long eventTime) {
        return time.timestamp(eventTime, clock, transit);
    }

    private Step.Moment now() {
        return new Step.Moment(clock, watermark(), partitions.statuses());
    }

    /** Rejects an input now that would be rejected whatever the clock and the windows are by then. */
    public void check(Input input) {
        if (hasEnded && input.isNumbered()) {
            throw new Rejection(Rejection.Reason.ENDED, steps, steps);
        }
        input.checkTime(unit);
        if (input.partition() != Input.NO_PARTITION) {
            partitions.checkRunning(input.partition());
        }
    }

    /** What a live window needs to give its next result. */
    public WaitsFor waitsFor(String key, TimeWindow wall) {
        if (hasEnded) {
            return WaitsFor.nothing(WaitsFor.Reason.NOTHING_AFTER_END);
        }
        WaitsFor wait = live.waitsFor(key, wall);
        if (wait.due().isEmpty() && !settings.usesEventTimes() && !wouldJoin(key, wall)) {
            return WaitsFor.nothing(WaitsFor.Reason.NOTHING_IN_REACH);
        }
        return wait;
    }

    public WaitsFor waitsFor(WindowState window) {
        return waitsFor(window.key(), window.wall());
    }

    /** Whether an event that came now, and got its timestamp from the clock, would be in this window. */
    private boolean wouldJoin(String key, TimeWindow wall) {
        var element = new Element(key, clock, timestampOf(clock), null, steps + 1);
        return windows.assignWindows(element).stream()
                .anyMatch(each -> each.wall().equals(wall) || each.mergedWalls().contains(wall));
    }

    /** Why the watermark has not reached a time. */
    public WatermarkHold holdBefore(long wanted) {
        return WatermarkHold.of(settings.strategy(), settings.get(SOURCE), partitions(), watermark(), wanted);
    }

    /** Processing time has none, whatever its partitions do. */
    public Watermark watermark() {
        return time == TimeCharacteristic.PROCESSING ? Watermark.NONE : partitions.watermark();
    }

    public long clock() {
        return clock;
    }

    public Ticks ticks() {
        return ticks;
    }

    public boolean hasEnded() {
        return hasEnded;
    }

    public List<PartitionStatus> partitions() {
        return partitions.statuses();
    }

    /** The times of the process function's timers that have not fired. */
    public NavigableSet<Long> timers() {
        return process.timers();
    }

    /** A timer that is in the past already needs the watermark to rise all the same. */
    public WaitsFor timerWaitsFor(long timer) {
        if (!settings.hasWatermarks() || watermark().isEnd()) {
            return WaitsFor.nothing(WaitsFor.Reason.NO_WATERMARK_TO_COME);
        }
        WaitsFor.Reason reason =
                watermark().hasReached(timer) ? WaitsFor.Reason.TIMER_IN_PAST : WaitsFor.Reason.WATERMARK;
        return WaitsFor.time(reason, Due.afterRise(timer, watermark()));
    }

    public LiveWindows windows() {
        return live;
    }
}
