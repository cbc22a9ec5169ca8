package tidemark.analysis;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tidemark.engine.Input;
import tidemark.engine.Placement;
import tidemark.engine.Settings;
import tidemark.engine.Step;
import tidemark.engine.TimeWindow;
import tidemark.engine.WindowAssigner;

/** Looks through a run for the known traps. Where one explains the rest, it is named alone. */
public final class Doctor {
    private static final long DAY = Duration.ofDays(1).toMillis();
    private static final long SHORTEST_SILENCE = 10_000;
    private static final long SUGGESTED_IDLENESS = 5_000;

    private final Run run;
    private final Settings settings;
    private final Fold fold;
    private final Excerpt<Integer> strays = new Excerpt<>(10);
    private @Nullable Placement lastEvent;
    private Finding.@Nullable WokeLate woke;
    private long firstArrival;
    private long lastArrival;
    private long strayExample;
    private long worstDisorder = -1;
    private int worstStep;
    private long burst;
    private long longestBurst;

    /** The end fires every window and so hides a stall. The run is examined as it stood before that. */
    private Doctor(Run whole) {
        run = hasEnded(whole) ? whole.first(whole.size() - 1) : whole;
        settings = run.settings();
        fold = new Fold(run);
        fold.forEachRemaining(this::observe);
    }

    public static List<Finding> examine(Run run, ZoneId zone) {
        var doctor = new Doctor(run);
        var findings = new ArrayList<>(doctor.fold.symptoms().finding(doctor.fold.engine(), true).stream()
                .toList());
        if (findings.stream().anyMatch(finding -> !(finding instanceof Finding.StalledPartition))) {
            return findings;
        }
        if (findings.isEmpty() && !hasEnded(run)) {
            doctor.quietStream().ifPresent(findings::add);
        }
        doctor.dayOffset(zone).ifPresent(findings::add);
        doctor.burst(run).ifPresent(findings::add);
        doctor.losses().ifPresent(findings::add);
        return findings;
    }

    public static boolean hasEnded(Run run) {
        return run.size() > 0 && run.journal().input(run.size() - 1) instanceof Input.End;
    }

    /** The idleness that takes stalled partitions out of the minimum. */
    public static long idlenessFor(Settings settings) {
        return settings.idleness() == Settings.OFF ? SUGGESTED_IDLENESS : settings.idleness();
    }

    /** How long after that every quiet partition has turned idle. */
    public static long waitFor(Settings settings) {
        return idlenessFor(settings) + 3 * settings.interval();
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

        if (placement.isLost()
                && Symptoms.looksLikeSeconds(placement.eventTime())
                && settings.unit() == Settings.Unit.MS
                && fold.symptoms().reachesMillis()) {
            strays.add(step.number());
            strayExample = placement.eventTime();
        } else if (placement.isLost() && step.wasLeftBehind()) {
            woke = woke == null
                    ? new Finding.WokeLate(placement.partition(), 1, step.number())
                    : new Finding.WokeLate(
                            woke.partition(),
                            woke.lost() + (woke.partition() == placement.partition() ? 1 : 0),
                            woke.firstStep());
        } else if (placement.isLost() && placement.disorder() > worstDisorder) {
            worstDisorder = placement.disorder();
            worstStep = step.number();
        }
    }

    /** Quiet means quiet for this stream: several times its usual gap, and long enough for a window to pass. */
    private Optional<Finding> quietStream() {
        Summary summary = fold.summary();
        long silence = run.now() - lastArrival;
        long usualGap = (lastArrival - firstArrival) / Math.max(1, summary.events() - 1);
        if (settings.time() != Settings.Time.EVENT
                || silence < SHORTEST_SILENCE
                || silence / 3 < usualGap
                || silence < Math.min(settings.window().size(), DAY / 24)) {
            return Optional.empty();
        }
        return fold.engine()
                .openWindows()
                .findFirst()
                .filter(oldest -> Waiting.timeToFire(run, oldest).isEmpty())
                .map(oldest -> new Finding.QuietStream(
                        silence, summary.windowsOpen(), oldest, fold.engine().watermark()));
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

    private Optional<Finding> burst(Run whole) {
        if (!settings.generatesWatermarks() || settings.emit() != Settings.Emit.PERIODIC || longestBurst < 2) {
            return Optional.empty();
        }
        Difference difference =
                Difference.between(whole, new Fold(whole.changing(s -> s.emit = Settings.Emit.PER_EVENT)), step -> {});
        long unfired = burst < 2
                ? 0
                : Math.max(
                        0,
                        difference.before().windowsOpen()
                                - difference.after().summary().windowsOpen());
        return difference.lost().total() + unfired == 0
                ? Optional.empty()
                : Optional.of(new Finding.Burst(longestBurst, difference.lost(), unfired));
    }

    private Optional<Finding> losses() {
        if (strays.total() > 0) {
            return Optional.of(new Finding.StraySeconds(strays.items(), strayExample));
        }
        if (woke != null) {
            return Optional.of(woke);
        }
        long lost = fold.summary().lost();
        if (lost == 0 || !settings.generatesWatermarks()) {
            return Optional.empty();
        }
        return new Losses(run)
                .smallestBound(0, () -> {}).stream()
                        .<Finding>mapToObj(better -> new Finding.SmallBound(lost, worstStep, worstDisorder, better))
                        .findFirst();
    }
}
