package tidemark.analysis;

import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tidemark.engine.Engine;
import tidemark.engine.Input;
import tidemark.engine.Placement;
import tidemark.engine.Settings;
import tidemark.engine.Step;

/** The signs of a trap that can be kept up step by step, cheaply enough to watch every run for them. */
final class Symptoms {
    /** As seconds, 2001 to 2103. As milliseconds, a few weeks of 1970 that no example would pick. */
    private static final long LOWEST_SECONDS = 1_000_000_000L;

    private static final long HIGHEST_SECONDS = 4_200_000_000L;
    private static final long LOWEST_MILLIS = 100_000_000_000L;
    private static final Pattern EPOCH_KEY = Pattern.compile("[12]\\d{12}|1[2-9]\\d{8}|\\d{4}-\\d\\d-\\d\\d[ T]\\d.*");

    private final Settings settings;
    private final Outliers outliers = new Outliers();
    private final Stalls stalls;
    private long events;
    private long rawTimes;
    private boolean allSeconds = true;
    private boolean allMillis = true;
    private boolean allSwapped = true;
    private Input.@Nullable Event firstRaw;

    Symptoms(Settings settings) {
        this.settings = settings;
        this.stalls = new Stalls(settings);
    }

    void add(Step step) {
        Placement placement = step.placement();
        if (placement == null) {
            return;
        }
        events++;
        outliers.add(step.number(), placement.eventTime(), placement.isLost());
        if (settings.partitions() > 1) {
            stalls.add(placement);
        }
        Input.Event event = placement.event();
        if (event.time().isRaw()) {
            long number = event.time().number();
            firstRaw = firstRaw == null ? event : firstRaw;
            rawTimes++;
            allSeconds = allSeconds && looksLikeSeconds(number);
            allMillis = allMillis && number >= LOWEST_MILLIS;
            allSwapped = allSwapped
                    && number < LOWEST_SECONDS
                    && EPOCH_KEY.matcher(event.key()).matches();
        }
    }

    /** The trap that is plain to see now, if any. It is worth a hint in the table. */
    Optional<Finding> finding(Engine engine, boolean asked) {
        if (settings.time() != Settings.Time.EVENT) {
            return Optional.empty();
        }
        boolean inSeconds = settings.unit() == Settings.Unit.S;
        if (firstRaw != null && allSwapped) {
            return Optional.of(
                    new Finding.SwappedColumns(firstRaw.key(), firstRaw.time().number()));
        }
        if (firstRaw != null && (inSeconds ? allMillis : allSeconds)) {
            return Optional.of(
                    new Finding.WrongUnit(firstRaw.time().number(), inSeconds ? Settings.Unit.MS : Settings.Unit.S));
        }
        Finding.FarFuture future =
                settings.generatesWatermarks() ? outliers.find(settings).orElse(null) : null;
        // Beside events in seconds, any event in milliseconds looks like the future.
        if (future != null && !(looksLikeSeconds(future.nextHighest()) && reachesMillis())) {
            return Optional.of(future);
        }
        return settings.partitions() == 1 ? Optional.empty() : stalls.find(engine, asked);
    }

    static boolean looksLikeSeconds(long number) {
        return number >= LOWEST_SECONDS && number <= HIGHEST_SECONDS;
    }

    boolean reachesMillis() {
        return outliers.highest() >= LOWEST_MILLIS;
    }

    boolean hasRawTimes() {
        return rawTimes * 2 >= events;
    }
}
