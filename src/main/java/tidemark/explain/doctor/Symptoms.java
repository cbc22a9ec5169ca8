package tidemark.explain.doctor;

import static tidemark.engine.Setting.PARTITIONS;
import static tidemark.engine.Setting.UNIT;

import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tidemark.engine.Engine;
import tidemark.engine.EpochUnit;
import tidemark.engine.Input;
import tidemark.engine.Placement;
import tidemark.engine.Settings;
import tidemark.engine.Step;
import tidemark.run.Replay;

/** The signs of a trap that can be kept up step by step, cheaply enough to watch every run for them. */
final class Symptoms {
    /** As seconds, 2001 to 2103. As milliseconds, a few weeks of 1970 that no example would pick. */
    private static final long LOWEST_SECONDS = 1_000_000_000L;

    private static final long HIGHEST_SECONDS = 4_200_000_000L;
    private static final long LOWEST_MILLIS = 100_000_000_000L;
    private static final Pattern EPOCH_KEY = Pattern.compile("[12]\\d{12}|1[2-9]\\d{8}|\\d{4}-\\d\\d-\\d\\d[ T]\\d.*");

    /** The search for wild times reads the whole run, so after the first few suspects it is made ever more rarely. */
    private static final int EAGER_SEARCHES = 6;

    private static final int BACKOFF = 16;

    private final Settings settings;
    private final Stalls stalls;
    private final boolean hasPartitions;
    private long rawTimes;
    private long likeSeconds;
    private long likeMillis;
    private long misread;
    private boolean allSwapped = true;
    private Input.@Nullable Event firstRaw;
    private boolean wasFarBehind;
    private long suspects;
    private long nextSearch = 1;
    private Optional<Finding> wild = Optional.empty();

    Symptoms(Settings settings) {
        this.settings = settings;
        this.stalls = new Stalls(settings);
        this.hasPartitions = settings.get(PARTITIONS) > 1 && settings.usesEventTimes();
    }

    void add(Step step) {
        Placement placement = step.placement();
        if (placement == null) {
            return;
        }

        // Of two times far apart, it may take the next event to tell which is the wild one.
        boolean isFarBehind = placement.disorder() >= WildTimeSearch.MINUTE;
        suspects += isFarBehind || wasFarBehind ? 1 : 0;
        wasFarBehind = isFarBehind;
        if (hasPartitions) {
            stalls.add(placement);
        }
        Input.Event event = placement.event();
        if (event.time().isRaw()) {
            long number = event.time().number();
            firstRaw = firstRaw == null ? event : firstRaw;
            rawTimes++;
            likeSeconds += looksLikeSeconds(number) ? 1 : 0;
            likeMillis += looksLikeMillis(number) ? 1 : 0;
            misread = misread == 0 && (inSeconds() ? likeMillis : likeSeconds) > 0 ? number : misread;
            allSwapped = allSwapped
                    && number < LOWEST_SECONDS
                    && EPOCH_KEY.matcher(event.key()).matches();
        }
    }

    /** The trap that is plain to see now, if any. It is worth a hint in the table. */
    Optional<Finding> hint(Replay replay) {
        Optional<Finding> found = misreading();
        found = found.isPresent() ? found : wildTimes(replay);
        return found.isPresent() ? found : stall(replay.engine(), false);
    }

    /** Whether the times as a whole are read wrongly: from the wrong column, or in the wrong unit. */
    Optional<Finding> misreading() {
        if (!settings.usesEventTimes() || firstRaw == null) {
            return Optional.empty();
        }
        if (allSwapped) {
            return Optional.of(
                    new TimeTraps.SwappedColumns(firstRaw.key(), firstRaw.time().number()));
        }
        long wrong = inSeconds() ? likeMillis : likeSeconds;
        return 2 * wrong > rawTimes && wrong == likeSeconds + likeMillis
                ? Optional.of(new TimeTraps.WrongUnit(misread, inSeconds() ? EpochUnit.MS : EpochUnit.S))
                : Optional.empty();
    }

    private Optional<Finding> wildTimes(Replay replay) {
        if (wild.isEmpty() && suspects >= nextSearch) {
            nextSearch = suspects < EAGER_SEARCHES ? suspects + 1 : suspects * BACKOFF;
            wild = WildTimeSearch.finding(replay.run());
        }
        return wild;
    }

    Optional<Finding> stall(Engine engine, boolean asked) {
        return hasPartitions ? stalls.find(engine, asked) : Optional.empty();
    }

    private boolean inSeconds() {
        return settings.get(UNIT) == EpochUnit.S;
    }

    static boolean looksLikeSeconds(long number) {
        return number >= LOWEST_SECONDS && number <= HIGHEST_SECONDS;
    }

    static boolean looksLikeMillis(long number) {
        return number >= LOWEST_MILLIS;
    }
}
