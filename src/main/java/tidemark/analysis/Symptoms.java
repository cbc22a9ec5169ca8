package tidemark.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tidemark.engine.Engine;
import tidemark.engine.Input;
import tidemark.engine.PartitionStatus;
import tidemark.engine.Placement;
import tidemark.engine.Settings;
import tidemark.engine.Step;
import tidemark.engine.Timestamp;
import tidemark.engine.Watermark;
import tidemark.engine.WindowState;

/** The signs of a trap that can be kept up step by step, cheaply enough to watch every run for them. */
public final class Symptoms {
    /** As seconds, 2001 to 2103. As milliseconds, a few weeks of 1970 that no example would pick. */
    private static final long LOWEST_SECONDS = 1_000_000_000L;

    private static final long HIGHEST_SECONDS = 4_200_000_000L;
    private static final long LOWEST_MILLIS = 100_000_000_000L;
    private static final Pattern EPOCH_KEY = Pattern.compile("[12]\\d{12}|1[2-9]\\d{8}|\\d{4}-\\d\\d-\\d\\d[ T]\\d.*");

    private final Settings settings;
    private final long[] lastEventIn;
    private final long[] lastTimeIn;
    private final long[] lastDelayIn;
    private long events;
    private long rawTimes;
    private boolean allSeconds = true;
    private boolean allMillis = true;
    private boolean allSwapped = true;
    private boolean anyNamed;
    private Input.@Nullable Event example;

    private long lowest = Long.MAX_VALUE;
    private long highest = Long.MIN_VALUE;
    private long nextHighest = Long.MIN_VALUE;
    private int highestStep;
    private long lostSinceHighest;

    Symptoms(Settings settings) {
        this.settings = settings;
        this.lastEventIn = new long[settings.partitions()];
        this.lastTimeIn = new long[settings.partitions()];
        this.lastDelayIn = new long[settings.partitions()];
    }

    void add(Step step) {
        Placement placement = step.placement();
        if (placement == null) {
            return;
        }
        Input.Event event = placement.event();
        long time = placement.eventTime();
        example = example == null ? event : example;
        events++;
        rawTimes += event.time().isRaw() ? 1 : 0;
        allSeconds = allSeconds && looksLikeSeconds(event.time());
        allMillis = allMillis && event.time().isRaw() && event.time().number() >= LOWEST_MILLIS;
        allSwapped = allSwapped
                && event.time().isRaw()
                && event.time().number() < LOWEST_SECONDS
                && EPOCH_KEY.matcher(event.key()).matches();
        anyNamed |= event.partition() != Input.NO_PARTITION;

        lowest = Math.min(lowest, time);
        nextHighest = Math.max(nextHighest, Math.min(time, highest));
        if (time > highest) {
            highest = time;
            highestStep = step.number();
            lostSinceHighest = 0;
        }
        lostSinceHighest += placement.isLost() ? 1 : 0;
        lastEventIn[placement.partition() - 1] = events;
        lastTimeIn[placement.partition() - 1] = placement.highest();
        lastDelayIn[placement.partition() - 1] = highest - placement.highest();
    }

    /** The traps that are plain to see now. Each is worth a hint in the table. */
    List<Finding> findings(Engine engine) {
        Input.Event first = example;
        if (first == null || settings.time() != Settings.Time.EVENT) {
            return List.of();
        }
        if (allSwapped) {
            return List.of(new Finding.SwappedColumns(first.key(), first.time().number()));
        }
        boolean inSeconds = settings.unit() == Settings.Unit.S;
        if (inSeconds ? allMillis : allSeconds) {
            return List.of(
                    new Finding.WrongUnit(first.time().number(), inSeconds ? Settings.Unit.MS : Settings.Unit.S));
        }
        if (hasFarFuture()) {
            return List.of(new Finding.FarFuture(highestStep, highest, nextHighest, lostSinceHighest));
        }
        return settings.partitions() == 1 || !settings.generatesWatermarks() ? List.of() : stalled(engine);
    }

    /** Far means alone: well beyond the job's patience, and beyond all the other events put together. */
    private boolean hasFarFuture() {
        if (lostSinceHighest == 0 || !settings.generatesWatermarks()) {
            return false;
        }
        long gap = highest - nextHighest;
        boolean othersAreSeconds =
                nextHighest >= LOWEST_SECONDS && nextHighest <= HIGHEST_SECONDS && highest >= LOWEST_MILLIS;
        return gap / 10 > patience() && (gap > nextHighest - lowest || lostSinceHighest >= 3) && !othersAreSeconds;
    }

    private List<Finding> stalled(Engine engine) {
        var stalled = new ArrayList<Integer>();
        Watermark leader = Watermark.NONE;
        boolean isSilent = true;
        for (PartitionStatus partition : engine.partitions()) {
            leader = partition.watermark().isAbove(leader) ? partition.watermark() : leader;
            if (partition.state() == PartitionStatus.State.ALIGNED && isStalled(partition.number() - 1)) {
                stalled.add(partition.number());
                isSilent &= lastEventIn[partition.number() - 1] == 0;
            }
        }
        WindowState oldest =
                stalled.isEmpty() ? null : engine.openWindows().findFirst().orElse(null);
        if (oldest == null || !leader.hasReached(oldest.window().lastMillisecond())) {
            return List.of();
        }
        return List.of(new Finding.StalledPartition(stalled, isSilent, engine.watermark(), leader, oldest));
    }

    /** A partition that merely waits for its turn in a sparse stream is behind too, but healthy. */
    private boolean isStalled(int index) {
        if (lastEventIn[index] == 0) {
            return true;
        }
        long lag = highest - lastTimeIn[index];
        boolean missedItsTurn = events - lastEventIn[index] >= settings.partitions();
        return lag > patience()
                && (missedItsTurn || lastDelayIn[index] > patience() || (anyNamed && lag / 3 > patience()));
    }

    /** How long, in event time, the job expects to wait for a window. */
    private long patience() {
        return settings.maxOutOfOrderness() + settings.window().size();
    }

    static boolean looksLikeSeconds(Timestamp time) {
        return time.isRaw() && time.number() >= LOWEST_SECONDS && time.number() <= HIGHEST_SECONDS;
    }

    boolean reachesMillis() {
        return highest >= LOWEST_MILLIS;
    }

    boolean hasRawTimes() {
        return rawTimes * 2 >= events;
    }
}
