package tidemark.explain.trial;

import static tidemark.engine.Setting.ALLOWED_LATENESS;
import static tidemark.engine.Setting.MAX_OUT_OF_ORDERNESS;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.LongStream;
import tidemark.engine.Placement;
import tidemark.engine.Step;
import tidemark.engine.time.Watermark;
import tidemark.run.Replay;
import tidemark.run.Run;

/**
 * How a run's losses depend on its bound. A bound that is 1s larger makes every watermark 1s lower, so one replay with
 * no bound at all shows by how much each event falls short. Merging sessions and watermarks by hand bend that rule,
 * which is why it only guides the search, and the engine has the last word.
 */
public final class Losses {
    private final Run run;
    private final long[] shortfalls;
    private final long[] behindWatermark;
    private final long[] disorders;
    private boolean watermarkRose;
    private long events;

    public Losses(Run run) {
        this.run = run;
        LongStream.Builder lost = LongStream.builder();
        LongStream.Builder behind = LongStream.builder();
        LongStream.Builder disordered = LongStream.builder();
        Watermark firstMet = null;
        for (Replay replay = Trial.ofFates(under(0)); replay.hasNext(); ) {
            Step step = replay.next();
            Placement placement = step.placement();
            if (placement == null) {
                continue;
            }
            firstMet = firstMet == null ? step.before() : firstMet;
            events++;
            watermarkRose = step.before().isAbove(firstMet);
            if (placement.isLost()) {
                lost.add(Remedy.shortfall(step));
            }
            if (step.before().hasReached(placement.timestamp())) {
                behind.add(step.before().time() - placement.timestamp() + 1);
            }
            if (placement.disorder() > 0) {
                disordered.add(placement.disorder());
            }
        }
        shortfalls = sorted(lost);
        behindWatermark = sorted(behind);
        disorders = sorted(disordered);
    }

    /** The smallest bound under which at most this many events are lost. */
    public Optional<Remedy> smallestBound(long allowed, Runnable onReplay) {
        return Remedy.smallest(MAX_OUT_OF_ORDERNESS, estimate(allowed), run, trial -> {
            onReplay.run();
            return Trial.keeps(trial, allowed);
        });
    }

    public long estimate(long allowed) {
        return fromTop(shortfalls, allowed);
    }

    /** An event that the watermark has not reached is safe in any tumbling or sliding window. */
    public long boundForAnyWindow(long allowed) {
        return Math.max(0, fromTop(behindWatermark, allowed) - run.settings().get(ALLOWED_LATENESS));
    }

    /** The disorder that only this many events exceed. */
    public long disorder(long exceeding) {
        return fromTop(disorders, exceeding);
    }

    /** Whether it did between the events. If not, no bound was put to any test. */
    public boolean watermarkRose() {
        return watermarkRose;
    }

    public long events() {
        return events;
    }

    public long outOfOrder() {
        return disorders.length;
    }

    public Run under(long bound) {
        return run.with(MAX_OUT_OF_ORDERNESS, bound);
    }

    private static long fromTop(long[] sorted, long skipped) {
        return skipped >= sorted.length ? 0 : sorted[(int) (sorted.length - 1 - skipped)];
    }

    private static long[] sorted(LongStream.Builder numbers) {
        long[] array = numbers.build().toArray();
        Arrays.sort(array);
        return array;
    }
}
