package tidemark.analysis;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import tidemark.engine.Rejection;
import tidemark.engine.Step;
import tidemark.engine.WindowAssigner;

/**
 * What would have happened under other settings. A bound of an hour keeps an hour's windows open, which may be more
 * than the memory holds, so a trial holds only the windows that its question depends on.
 */
final class Trial {
    private Trial() {}

    /** A fold whose fates and watermarks are exact. Only a session makes a fate depend on the events before it. */
    static Replay ofFates(Run run) {
        boolean merges = run.settings().window() instanceof WindowAssigner.Session;
        return new Replay(run, key -> merges);
    }

    /** A fold for the watermarks and the disorder alone. */
    static Replay ofWatermarks(Run run) {
        return new Replay(run, key -> false);
    }

    /** How many events the run loses; empty if its sessions do not fit in memory. */
    static OptionalLong lost(Run run) {
        Replay replay = ofFates(run);
        return finishes(replay, step -> {}) ? OptionalLong.of(replay.summary().lost()) : OptionalLong.empty();
    }

    /** Whether the run loses at most so many events; empty if its sessions do not fit in memory. */
    static Optional<Boolean> keeps(Run run, long allowed) {
        return lost(run).stream().mapToObj(lost -> lost <= allowed).findFirst();
    }

    /** Whether the run's last input, an event of this key, is in all its results; empty if that does not fit in memory. */
    static Optional<Boolean> keepsLast(Run run, String key) {
        boolean merges = run.settings().window() instanceof WindowAssigner.Session;
        var replay = new Replay(run, each -> merges && each.equals(key));
        return finishes(replay, step -> {})
                ? replay.lastStep().map(Step::placement).map(placement -> !placement.isLost())
                : Optional.empty();
    }

    /** Whether the console could replay the run with all its windows, as {@code set} does. */
    static boolean fits(Run run) {
        WindowAssigner window = run.settings().window();
        long windowsPerEvent = (window.size() + window.period() - 1) / window.period();
        return run.size() * windowsPerEvent <= Replay.roomBeside(run.journal().bytes())
                || finishes(new Replay(run), step -> {});
    }

    /** Takes a fold to its end, unless it runs out of room for windows. */
    static boolean finishes(Replay replay, Consumer<Step> watcher) {
        try {
            replay.forEachRemaining(watcher);
            return true;
        } catch (Rejection rejection) {
            if (rejection.reason() != Rejection.Reason.LIVE_WINDOWS) {
                throw rejection;
            }
            return false;
        }
    }
}
