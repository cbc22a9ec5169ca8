package tidemark.engine;

import static tidemark.engine.Setting.INTERVAL;
import static tidemark.engine.Setting.LATE;
import static tidemark.engine.Setting.PARTITIONS;
import static tidemark.engine.Setting.ROUTE;
import static tidemark.engine.Setting.SOURCE;
import static tidemark.engine.Setting.TIME;
import static tidemark.engine.Setting.TRANSIT;
import static tidemark.engine.Setting.UNIT;

import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tidemark.engine.Placement.Fate;
import tidemark.engine.Placement.Timeliness;
import tidemark.engine.limit.Rejection;
import tidemark.engine.time.Derivation;
import tidemark.engine.time.Due;
import tidemark.engine.time.Partition;
import tidemark.engine.time.PartitionStatus;
import tidemark.engine.time.Partitions;
import tidemark.engine.time.Ticks;
import tidemark.engine.time.TimeCharacteristic;
import tidemark.engine.time.Watermark;
import tidemark.engine.window.Assignment;
import tidemark.engine.window.LiveWindows;
import tidemark.engine.window.TimeWindow;
import tidemark.engine.window.WindowStage;
import tidemark.engine.window.WindowState;
import tidemark.engine.window.Windows;

/** One Flink job, in miniature: partitions make watermarks, a combiner takes their minimum, and windows fire on it. */
public final class Engine {
    private final Settings settings;
    private final Router router;
    private final Partitions partitions;
    private final Windows windows;
    private final Timers timers = new Timers();
    private final BusyTicks busyTicks;
    private final TimeCharacteristic time;
    private final EpochUnit unit;
    private final long transit;

    /** The last watermark that has reached the windows and the timers. */
    private Watermark heard = Watermark.NONE;

    private long clock;
    private int steps;
    private boolean ended;

    /**
     * Starts a job with the clock at {@code start}, and room for so many live windows. Like one of Flink's parallel window
     * tasks, it hears every watermark but may hold the windows of some keys only. Another key's event is judged as if it
     * were the first of its key, and leaves nothing behind.
     */
    public Engine(Settings settings, long start, int room, Predicate<String> holdsKey) {
        settings.validate();
        this.settings = settings;
        this.clock = start;
        this.time = settings.get(TIME);
        this.unit = settings.get(UNIT);
        this.transit = settings.get(TRANSIT);
        this.router = new Router(settings.get(ROUTE), settings.get(PARTITIONS));
        this.partitions = new Partitions(settings.get(PARTITIONS), settings.strategy(), settings.get(SOURCE));
        this.windows = new Windows(settings.windowing(), start, room, holdsKey);
        var ticks = new Ticks(start, settings.get(INTERVAL));
        this.busyTicks = new BusyTicks(ticks, partitions, windows, timers, time == TimeCharacteristic.INGESTION);
    }

    /** Takes one input, or throws a {@link Rejection} and stays as it was. */
    public Step accept(Input input) {
        check(input);
        Watermark before = heard;
        Placement placement = switch (input.kind()) {
            case EVENT -> onEvent((Input.Event) input);
            case WATERMARK -> onWatermark((Input.ManualWatermark) input);
            case TIMER -> onTimer((Input.Timer) input);
            case WAIT -> moveClock(clock + ((Input.Wait) input).duration());
            case TIME_PASSES -> moveClock(((Input.TimePasses) input).until());
            case END -> onEnd();
        };
        fireWhatIsDue();
        steps += input.isNumbered() ? 1 : 0;
        return new Step(
                steps,
                input,
                clock,
                placement,
                before,
                heard,
                partitions.statuses(),
                windows.takeFired(),
                windows.takeForgotten(),
                partitions.takeIdled(),
                timers.takeFired());
    }

    private void fireWhatIsDue() {
        if (watermark().isAbove(heard)) {
            heard = watermark();
            timers.onRise(heard, clock);
        }
        windows.advanceTo(heard, clock);
    }

    private Placement onEvent(Input.Event event) {
        long eventTime = event.time().millis(unit);
        long timestamp = time.timestamp(eventTime, clock, transit);
        // The event is judged by the watermark it arrived under. Only then does it get to raise that watermark.
        List<Assignment> assignments = windows.assign(event.key(), timestamp);
        windows.add(assignments, event.key(), eventTime, timestamp, event.value(), steps + 1);
        int number = router.partitionOf(event);
        Partition partition = partitions.get(number);
        Derivation derivation = partition.onEvent(event.key(), timestamp);
        Timeliness timeliness = timeliness(assignments, heard, timestamp, partition.highest());
        boolean maySplit = timeliness != Timeliness.TOO_LATE && time == TimeCharacteristic.EVENT;
        return new Placement(
                event,
                eventTime,
                timestamp,
                number,
                partition.highest(),
                partition.currentMaxTimestamp(),
                derivation,
                assignments,
                maySplit ? windows.missedSession(event.key(), timestamp) : null,
                timeliness,
                fate(timeliness));
    }

    private static Timeliness timeliness(List<Assignment> assignments, Watermark met, long timestamp, long highest) {
        if (met.hasReached(timestamp) || assignments.get(assignments.size() - 1).stage() == WindowStage.FORGOTTEN) {
            return lateness(assignments);
        }
        return timestamp < highest ? Timeliness.OUT_OF_ORDER : Timeliness.IN_ORDER;
    }

    /** Being behind the watermark loses nothing. An event is too late only when all its windows are forgotten. */
    private static Timeliness lateness(List<Assignment> assignments) {
        Timeliness timeliness = Timeliness.TOO_LATE;
        for (Assignment each : assignments) {
            if (each.stage() == WindowStage.COMPLETE) {
                return Timeliness.LATE_BUT_ALLOWED;
            }
            if (each.stage() == WindowStage.OPEN) {
                timeliness = Timeliness.BEHIND_WATERMARK;
            }
        }
        return timeliness;
    }

    private Fate fate(Timeliness timeliness) {
        if (timeliness != Timeliness.TOO_LATE) {
            return Fate.ACCEPTED;
        }
        return settings.get(LATE) == Setting.Late.DROP ? Fate.DROPPED : Fate.SIDE_OUTPUT;
    }

    /** Only under event time does a source's watermark mean anything to the windows. */
    private @Nullable Placement onWatermark(Input.ManualWatermark manual) {
        var watermark = new Watermark(manual.time().millis(unit));
        if (settings.usesEventTimes() && manual.partition() == Input.NO_PARTITION) {
            partitions.emitInAll(watermark);
        } else if (settings.usesEventTimes()) {
            partitions.get(manual.partition()).emit(watermark);
        }
        return null;
    }

    private @Nullable Placement onTimer(Input.Timer timer) {
        timers.register(timer.time().millis(unit));
        return null;
    }

    /** Processing-time windows wait for a clock, and a job that has ended no longer has one: they never fire. */
    private @Nullable Placement onEnd() {
        ended = true;
        if (settings.hasWatermarks()) {
            partitions.emitInAll(Watermark.END);
        }
        return null;
    }

    private @Nullable Placement moveClock(long until) {
        if (!ended) {
            EpochUnit.MS.checkRange(until);
            for (long tick = busyTicks.next(clock, until); tick <= until; tick = busyTicks.next(clock, until)) {
                onTick(tick);
            }
            clock = Math.max(clock, until);
        }
        return null;
    }

    void onTick(long tick) {
        clock = tick;
        partitions.onTick(clock);
        fireWhatIsDue();
    }

    /** Rejects an input now that would be rejected whatever the clock and the windows are by then. */
    public void check(Input input) {
        if (ended && input.isNumbered()) {
            throw new Rejection(Rejection.Reason.ENDED, steps, steps);
        }
        if (input instanceof Input.Event event) {
            check(event.time(), event.partition());
        } else if (input instanceof Input.ManualWatermark manual) {
            check(manual.time(), manual.partition());
        } else if (input instanceof Input.Timer timer) {
            check(timer.time(), Input.NO_PARTITION);
        }
    }

    private void check(Timestamp timestamp, int partition) {
        timestamp.checkRange(unit);
        if (partition != Input.NO_PARTITION && partition > partitions.size()) {
            throw new Rejection(Rejection.Reason.NO_SUCH_PARTITION, partition, partitions.size());
        }
    }

    public Watermark watermark() {
        return partitions.watermark();
    }

    public long clock() {
        return clock;
    }

    public Ticks ticks() {
        return busyTicks.ticks();
    }

    public boolean hasEnded() {
        return ended;
    }

    public List<PartitionStatus> partitions() {
        return partitions.statuses();
    }

    /** The partitions that must move before a window that is due then can fire. */
    public List<PartitionStatus> holdingBack(Due due) {
        return partitions.holdingBack(due.time());
    }

    /** The watermark or the clock at which a window next gives a result, or none if only events can make it. */
    public Optional<Due> nextResult(WindowState window) {
        return windows.nextResult(window);
    }

    /** Whether it fires only after it is due, as SQL's buffer can make it. */
    public boolean isDelayed(WindowState window) {
        return nextResult(window).orElse(window.due()).time() > window.due().time();
    }

    /** The open windows that time alone will get a result out of, oldest first. */
    public Stream<WindowState> nextToFire() {
        return windows().open().filter(window -> nextResult(window).isPresent());
    }

    /** The times of the timers that have not fired. */
    public NavigableSet<Long> timers() {
        return timers.waiting();
    }

    /** A timer that is in the past already needs the watermark to rise all the same. */
    public Due dueOfTimer(long time) {
        return Due.afterRise(time, watermark());
    }

    public LiveWindows windows() {
        return windows.live();
    }

    /** Whether this window can neither take an event nor fire any more, for any key. */
    public boolean hasForgotten(TimeWindow window) {
        return windows.stageOf(window) == WindowStage.FORGOTTEN;
    }
}
