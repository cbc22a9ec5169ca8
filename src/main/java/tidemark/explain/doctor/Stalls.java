package tidemark.explain.doctor;

import static tidemark.engine.Setting.IDLENESS;
import static tidemark.engine.Setting.INTERVAL;
import static tidemark.engine.Setting.PARTITIONS;
import static tidemark.engine.Setting.ROUTE;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Optional;
import tidemark.answer.PartitionsView;
import tidemark.engine.Engine;
import tidemark.engine.Input;
import tidemark.engine.Placement;
import tidemark.engine.Setting;
import tidemark.engine.Settings;
import tidemark.engine.time.PartitionStatus;
import tidemark.engine.time.Watermark;
import tidemark.engine.window.TimeWindow;
import tidemark.engine.window.WindowState;
import tidemark.explain.doctor.Finding.Hinted;
import tidemark.explain.doctor.Finding.Report;
import tidemark.run.Run;

/** Watches for partitions that hold back a window which another partition has passed. */
final class Stalls {
    /** Keys come as they will, so by key a partition may well get no event in this many rounds of all the partitions. */
    private static final int ROUNDS_BY_KEY_UNTIL_FIRST = 4;

    private static final int ROUNDS_BY_KEY = 8;

    /** A pause is a stall once it is this many times the partition's longest so far. */
    private static final int PAUSES = 4;

    /** Where events name their partitions there are no turns to count, only how many times the usual lag one is behind. */
    private static final int LAGS = 3;

    private static final long SUGGESTED_IDLENESS = 5_000;

    /** A tick finds the last event, the next starts the idleness timer, and a third finds it run out. */
    private static final int TICKS_TO_IDLE = 3;

    private final Settings settings;
    private final long[] lastEvent;
    private final long[] longestGap;
    private final long[] highestIn;
    private final long[] delayOnArrival;
    private long events;
    private long highest = Long.MIN_VALUE;
    private boolean anyNamed;

    Stalls(Settings settings) {
        this.settings = settings;
        this.lastEvent = new long[settings.get(PARTITIONS)];
        this.longestGap = new long[settings.get(PARTITIONS)];
        this.highestIn = new long[settings.get(PARTITIONS)];
        this.delayOnArrival = new long[settings.get(PARTITIONS)];
    }

    void add(Placement placement) {
        int index = placement.partition() - 1;
        events++;
        highest = Math.max(highest, placement.highest());
        anyNamed |= placement.event().partition() != Input.NO_PARTITION;
        longestGap[index] = lastEvent[index] == 0 ? 0 : Math.max(longestGap[index], events - lastEvent[index] - 1);
        lastEvent[index] = events;
        highestIn[index] = placement.highest();
        delayOnArrival[index] = highest - placement.highest();
    }

    /** Unless it was {@code asked}, it keeps quiet about a partition whose first event may simply be yet to come. */
    Optional<Finding> find(Engine engine, boolean asked) {
        var stalled = new ArrayList<Integer>();
        long leader = Watermark.NONE.time();
        boolean isSilent = true;
        for (PartitionStatus partition : engine.partitions()) {
            int index = partition.number() - 1;
            leader = Math.max(leader, partition.computed().time());
            boolean hasHadNothing = lastEvent[index] == 0
                    && (settings.strategy().followsEvents()
                            || partition.watermark().isNone());
            if (partition.state() == PartitionStatus.State.ALIGNED
                    && (hasHadNothing ? asked || isOverdue() : isSlow(index))) {
                stalled.add(partition.number());
                isSilent &= hasHadNothing;
            }
        }
        WindowState oldest =
                stalled.isEmpty() ? null : engine.windows().open().findFirst().orElse(null);
        if (oldest == null
                || leader < engine.nextResult(oldest).orElse(oldest.due()).time()) {
            return Optional.empty();
        }
        String key = isSilent ? "doctor.silent" : "doctor.slow";
        Watermark theirs = engine.watermark();
        TimeWindow window = oldest.window();
        String names = PartitionsView.names(stalled);
        Report report = Report.hinted(Hinted.STALL, key, names, theirs, new Watermark(leader), oldest.key(), window);
        return Optional.of(new Finding(report.spanning(theirs.time(), leader, window.end()), Stalls::idleness));
    }

    /** An idleness that ends the stall, doubled until no partition that only paused is left behind by it. */
    private static Fix idleness(Run run) {
        Settings settings = run.settings();
        long idleness = settings.isDefault(IDLENESS) ? SUGGESTED_IDLENESS : settings.get(IDLENESS);
        while (idleness <= run.now() - run.start()
                && Examination.hasPartitionTrap(idleAfter(idleness, run).result())) {
            idleness *= 2;
        }
        return idleAfter(idleness, run);
    }

    private static Fix idleAfter(long idleness, Run run) {
        var end = new BitSet();
        end.set(run.size(), run.hasEnded());
        var wait = new Input.Wait(idleness + TICKS_TO_IDLE * run.settings().get(INTERVAL));
        return Fix.none(run).remove(end).set(IDLENESS, idleness).append(wait);
    }

    /** With eight partitions and seven events, the tutorial's reader should hear why nothing fires, though one turn is left. */
    private boolean isOverdue() {
        boolean isLastInTurn = !isByKey() && events >= 3 && events == settings.get(PARTITIONS) - 1L;
        return isLastInTurn || events >= (isByKey() ? ROUNDS_BY_KEY_UNTIL_FIRST : 1L) * settings.get(PARTITIONS);
    }

    /** A partition that merely waits for its turn in a sparse stream is behind too, but healthy. */
    private boolean isSlow(int index) {
        long patience = settings.boundAndWindow();
        if (!settings.strategy().followsEvents() || highest - highestIn[index] <= patience) {
            return false;
        }
        long usualGap =
                Math.max((isByKey() ? ROUNDS_BY_KEY : 1L) * settings.get(PARTITIONS), PAUSES * longestGap[index]);
        return events - lastEvent[index] >= usualGap
                || delayOnArrival[index] > patience
                || (anyNamed && (highest - highestIn[index]) / LAGS > patience);
    }

    /** Keys come as they will, so their partitions take no turns. */
    private boolean isByKey() {
        return settings.get(ROUTE) == Setting.Route.KEY && !anyNamed;
    }
}
