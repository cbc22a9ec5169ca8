package tidemark.analysis;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import tidemark.engine.Placement;
import tidemark.engine.Settings;
import tidemark.engine.Step;
import tidemark.engine.TimeWindow;
import tidemark.engine.WindowAssigner;

/** One look through a run for the known traps. Causes come before their effects, and the first found is returned. */
final class Examination {
    private static final long DAY = Duration.ofDays(1).toMillis();
    private static final long SHORTEST_SILENCE = 10_000;

    private final Run whole;
    private final Run run;
    private final Settings settings;
    private final Replay replay;
    private final Set<Integer> woken = new TreeSet<>();
    private @Nullable Placement lastEvent;
    private long lostOnWaking;
    private int firstLostOnWaking;
    private long firstArrival;
    private long lastArrival;
    private int firstLost;
    private long worstShortfall;
    private long worstDisorder = -1;
    private int worstStep;
    private long burst;
    private long longestBurst;

    /** The end fires every window and so hides a stall. The run is examined as it stood before that. */
    Examination(Run whole) {
        this.whole = whole;
        run = whole.hasEnded() ? whole.first(whole.size() - 1) : whole;
        settings = run.settings();
        replay = Replay.of(run, this::observe);
    }

    Optional<List<Finding>> wrongTimes() {
        return replay.symptoms()
                .misreading()
                .map(List::of)
                .or(() -> Optional.of(List.<Finding>copyOf(WildTimeSearch.in(run)))
                        .filter(found -> !found.isEmpty()));
    }

    Optional<List<Finding>> wrongSettings(ZoneId zone) {
        return dayOffset(zone)
                .or(this::wokeLate)
                .or(this::stall)
                .or(this::burst)
                .or(this::losses)
                .or(this::quietStream)
                .map(List::of);
    }

    boolean hasPartitionTrap() {
        return wokeLate().or(this::stall).isPresent();
    }

    private void observe(Step step) {
        Placement placement = step.placement();
        if (placement == null) {
            burst = step.advanced() ? 0 : burst;
            return;
        }
        longestBurst = Math.max(longestBurst, ++burst);
        firstArrival = lastEvent == null ? step.clock() : firstArrival;
        lastArrival = step.clock();
        lastEvent = placement;
        if (placement.isLost()) {
            observeLoss(step, placement);
        }
    }

    private void observeLoss(Step step, Placement placement) {
        firstLost = firstLost == 0 ? step.number() : firstLost;
        worstShortfall = Math.max(worstShortfall, Remedy.shortfall(step));
        if (step.wasLeftBehind()) {
            woken.add(placement.partition());
            firstLostOnWaking = lostOnWaking++ == 0 ? step.number() : firstLostOnWaking;
        } else if (placement.disorder() > worstDisorder) {
            worstDisorder = placement.disorder();
            worstStep = step.number();
        }
    }

    private Optional<Finding> stall() {
        return replay.symptoms().stall(replay.engine(), true);
    }

    private Optional<Finding> wokeLate() {
        return woken.isEmpty()
                ? Optional.empty()
                : Optional.of(new Finding.WokeLate(List.copyOf(woken), lostOnWaking, firstLostOnWaking));
    }

    /** Quiet means quiet for this stream: several times its usual gap, and long enough for a window to pass. */
    private Optional<Finding> quietStream() {
        Summary summary = replay.summary();
        long silence = run.now() - lastArrival;
        long usualGap = (lastArrival - firstArrival) / Math.max(1, summary.events() - 1);
        if (settings.time() != Settings.Time.EVENT
                || whole.hasEnded()
                || silence < SHORTEST_SILENCE
                || silence / 3 < usualGap
                || silence < Math.min(settings.window().size(), DAY / 24)) {
            return Optional.empty();
        }
        return replay.engine()
                .openWindows()
                .findFirst()
                .filter(oldest -> Waiting.timeToFire(run, oldest).isEmpty())
                .map(oldest -> new Finding.QuietStream(
                        silence, summary.windowsOpen(), oldest, replay.engine().watermark()));
    }

    /** An offset that is neither missing nor the right one with the wrong sign was chosen on purpose. */
    private Optional<Finding> dayOffset(ZoneId zone) {
        long period = settings.window().period();
        if (lastEvent == null || settings.window() instanceof WindowAssigner.Session || period % DAY != 0) {
            return Optional.empty();
        }
        TimeWindow window = lastEvent.last().window();
        long ahead = 1_000L
                * zone.getRules()
                        .getOffset(Instant.ofEpochMilli(window.start()))
                        .getTotalSeconds();
        boolean isMistake =
                (settings.offset() == 0 || settings.offset() == ahead) && (window.start() + ahead) % DAY != 0;
        return isMistake ? Optional.of(new Finding.DayOffset(window, -ahead)) : Optional.empty();
    }

    private Optional<Finding> burst() {
        if (!settings.generatesWatermarks() || settings.emit() != Settings.Emit.PERIODIC || longestBurst < 2) {
            return Optional.empty();
        }
        Difference difference = Difference.between(
                whole, new Replay(whole.changing(s -> s.emit = Settings.Emit.PER_EVENT)), step -> {});
        long unfired = burst < 2
                ? 0
                : Math.max(
                        0,
                        difference.before().windowsOpen()
                                - difference.after().summary().windowsOpen());
        Excerpt<Difference.Changed> kept = difference.lost();
        return kept.total() + unfired == 0
                ? Optional.empty()
                : Optional.of(new Finding.Burst(
                        longestBurst,
                        kept.total(),
                        kept.total() == 0 ? 0 : kept.items().get(0).step(),
                        unfired));
    }

    private Optional<Finding> losses() {
        Summary summary = replay.summary();
        if (summary.lost() == 0) {
            return Optional.empty();
        }
        Optional<Remedy> bound =
                settings.generatesWatermarks() ? new Losses(run).smallestBound(0, () -> {}) : Optional.empty();
        return bound.<Finding>map(better ->
                        new Finding.SmallBound(summary.lost(), summary.partlyLost(), worstStep, worstDisorder, better))
                .or(() -> smallestLateness()
                        .map(lateness -> new Finding.EarlyWatermark(summary.lost(), firstLost, lateness)));
    }

    private Optional<Remedy> smallestLateness() {
        LongFunction<Run> under = value -> run.changing(s -> s.allowedLateness = value);
        return Remedy.smallest(
                settings.allowedLateness() + worstShortfall, under, value -> Trial.keeps(under.apply(value), 0));
    }
}
