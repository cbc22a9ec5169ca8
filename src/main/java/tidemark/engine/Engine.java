package tidemark.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One Flink job, in miniature: partitions make watermarks, a valve takes their minimum, and windows fire on it. */
public final class Engine {
    private final Settings settings;
    private final Ticks ticks;
    private final Router router;
    private final Valve valve;
    private final List<Partition> partitions = new ArrayList<>();
    private final Windows windows;

    private long clock;
    private int steps;
    private boolean ended;
    private final List<Integer> idled = new ArrayList<>();
    private List<PartitionStatus> statuses = List.of();

    /** Starts a job with the clock at {@code start}, and room for so many live windows. */
    public Engine(Settings settings, long start, int room) {
        this(settings, start, room, key -> true);
    }

    /**
     * Like one of Flink's parallel window tasks, this engine hears every watermark but holds the windows of some keys
     * only. Another key's event is judged as if it were the first of its key, and leaves nothing behind.
     */
    public Engine(Settings settings, long start, int room, Predicate<String> holdsKey) {
        settings.validate();
        this.settings = settings;
        this.clock = start;
        this.ticks = new Ticks(start, settings.interval());
        this.router = new Router(settings);
        this.valve = new Valve(settings.partitions());
        this.windows = new Windows(settings, room, holdsKey);
        for (int number = 1; number <= settings.partitions(); number++) {
            partitions.add(new Partition(number, settings, valve));
        }
    }

    /** Takes one input, or throws a {@link Rejection} and stays as it was. */
    public Step accept(Input input) {
        Watermark before = valve.watermark();
        Placement placement = null;
        if (input instanceof Input.TimePasses passage) {
            moveClock(passage.until());
        } else if (ended) {
            throw rejectionAfterEnd();
        } else if (input instanceof Input.Event event) {
            placement = onEvent(event);
        } else if (input instanceof Input.ManualWatermark manual) {
            onWatermark(manual);
        } else if (input instanceof Input.Wait wait) {
            moveClock(clock + wait.duration());
        } else {
            onEnd();
        }
        windows.advanceTo(valve.watermark(), clock);
        steps += input instanceof Input.TimePasses ? 0 : 1;
        return new Step(
                steps,
                input,
                clock,
                placement,
                before,
                valve.watermark(),
                partitions(),
                windows.takeFired(),
                windows.takeForgotten(),
                Windows.take(idled));
    }

    private Placement onEvent(Input.Event event) {
        long eventTime = event.time().millis(settings.unit());
        checkPartition(event.partition());
        long timestamp = timestampOf(eventTime);

        // The event is judged by the watermark it arrived under. Only then does it get to raise that watermark.
        Watermark met = valve.watermark();
        List<Placement.Assignment> assignments = windows.add(event, eventTime, timestamp, met, clock, steps + 1);
        Partition partition = partitions.get(router.partitionOf(event) - 1);
        Watermark computed = partition.onEvent(event.key(), timestamp);

        Placement.Timeliness timeliness = timeliness(assignments, met, timestamp, partition.highest());
        return new Placement(
                event,
                eventTime,
                timestamp,
                partition.number(),
                partition.highest(),
                partition.currentMaxTimestamp(),
                computed,
                assignments,
                timeliness == Placement.Timeliness.TOO_LATE ? null : windows.missedSession(event.key(), timestamp),
                timeliness,
                fate(timeliness));
    }

    private long timestampOf(long eventTime) {
        return switch (settings.time()) {
            case EVENT -> eventTime;
            case INGESTION -> clock;
            case PROCESSING -> clock + settings.transit();
        };
    }

    /** Being behind the watermark loses nothing. An event is too late only when all its windows are forgotten. */
    private static Placement.Timeliness timeliness(
            List<Placement.Assignment> assignments, Watermark met, long timestamp, long highest) {
        if (!met.hasReached(timestamp)) {
            return timestamp < highest ? Placement.Timeliness.OUT_OF_ORDER : Placement.Timeliness.IN_ORDER;
        }
        if (assignments.stream().allMatch(each -> each.stage() == Placement.WindowStage.FORGOTTEN)) {
            return Placement.Timeliness.TOO_LATE;
        }
        return assignments.stream().anyMatch(each -> each.stage() == Placement.WindowStage.COMPLETE)
                ? Placement.Timeliness.LATE_BUT_ALLOWED
                : Placement.Timeliness.BEHIND_WATERMARK;
    }

    private Placement.Fate fate(Placement.Timeliness timeliness) {
        if (timeliness != Placement.Timeliness.TOO_LATE) {
            return Placement.Fate.ACCEPTED;
        }
        return settings.late() == Settings.Late.DROP ? Placement.Fate.DROPPED : Placement.Fate.SIDE_OUTPUT;
    }

    private void onWatermark(Input.ManualWatermark manual) {
        var watermark = new Watermark(manual.time().millis(settings.unit()));
        checkPartition(manual.partition());
        for (Partition partition : partitions) {
            boolean isMeant = manual.partition() == Input.NO_PARTITION || manual.partition() == partition.number();
            if (isMeant && settings.time() == Settings.Time.EVENT) {
                partition.emit(watermark);
            }
        }
    }

    /** Processing-time windows wait for a clock, and a job that has ended no longer has one: they never fire. */
    private void onEnd() {
        ended = true;
        if (settings.time() != Settings.Time.PROCESSING) {
            partitions.forEach(partition -> partition.emit(Watermark.END));
        }
    }

    private void moveClock(long until) {
        if (ended) {
            return;
        }
        Limits.checkTime(until, 1);
        for (long tick = nextBusyTick(until); tick <= until; tick = nextBusyTick(until)) {
            onTick(tick);
        }
        clock = Math.max(clock, until);
    }

    void onTick(long tick) {
        clock = tick;
        for (Partition partition : partitions) {
            if (partition.onTick(clock)) {
                idled.add(partition.number());
            }
        }
        windows.advanceTo(valve.watermark(), clock);
    }

    /**
     * A year has 157 million ticks, and nearly all of them change nothing. This finds the next that might. Under
     * ingestion time every tick raises the watermark, but only the last, and those that fire a window, leave a trace.
     */
    private long nextBusyTick(long until) {
        long busy = Long.MAX_VALUE;
        for (Partition partition : partitions) {
            busy = Math.min(busy, partition.busyFrom());
            if (settings.time() == Settings.Time.INGESTION && !partition.isSilenced()) {
                busy = Math.min(busy, Math.min(windows.nextDue(), until));
            }
        }
        if (busy == Long.MAX_VALUE) {
            return busy;
        }
        return busy <= clock ? ticks.firstAfter(clock) : Math.max(ticks.firstAfter(clock), ticks.lastAtOrBefore(busy));
    }

    /** Rejects an event now that would be rejected whatever the clock and the windows are by then. */
    public void check(Input.Event event) {
        if (ended) {
            throw rejectionAfterEnd();
        }
        Limits.checkTime(event.time().millis(settings.unit()), 1);
        checkPartition(event.partition());
    }

    private Rejection rejectionAfterEnd() {
        return new Rejection(Rejection.Reason.ENDED, steps, steps);
    }

    private void checkPartition(int named) {
        if (named > partitions.size()) {
            throw new Rejection(Rejection.Reason.NO_SUCH_PARTITION, named, partitions.size());
        }
    }

    public Watermark watermark() {
        return valve.watermark();
    }

    public long clock() {
        return clock;
    }

    public Ticks ticks() {
        return ticks;
    }

    public boolean hasEnded() {
        return ended;
    }

    /** Steps share one list for as long as no partition changes. */
    public List<PartitionStatus> partitions() {
        boolean isCurrent = !statuses.isEmpty();
        for (int i = 0; isCurrent && i < statuses.size(); i++) {
            isCurrent = partitions.get(i).isDescribedBy(statuses.get(i));
        }
        if (!isCurrent) {
            var current = new PartitionStatus[partitions.size()];
            Arrays.setAll(current, i -> partitions.get(i).status());
            statuses = List.of(current);
        }
        return statuses;
    }

    /** How many windows are open or kept. */
    public int liveWindows() {
        return windows.size();
    }

    /** From now on there is room for so many live windows. */
    public void limitTo(int room) {
        windows.limitTo(room);
    }

    /** Whether this window can neither take an event nor fire any more, for any key. */
    public boolean hasForgotten(TimeWindow window) {
        return windows.hasForgotten(window, valve.watermark(), clock);
    }

    public int openWindowCount() {
        return windows.openCount();
    }

    /** The windows that have yet to fire, in the order in which they will. */
    public Stream<WindowState> openWindows() {
        return windows.open();
    }

    /** The windows that have fired and are kept for late events. */
    public Stream<WindowState> keptWindows() {
        return windows.kept();
    }
}
