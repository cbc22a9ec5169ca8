package tidemark.analysis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tidemark.engine.Engine;
import tidemark.engine.Firing;
import tidemark.engine.Input;
import tidemark.engine.Limits;
import tidemark.engine.PartitionStatus;
import tidemark.engine.Settings;
import tidemark.engine.Step;

/**
 * A run on its way through a new engine. When the journal is used up, more inputs can be added. Interrupting the
 * thread cancels a long fold.
 */
public final class Replay implements Iterator<Step> {
    /** How much of the heap a run may fill. */
    public static final long MEMORY = Runtime.getRuntime().maxMemory() / 10 * 6;

    /** A live window takes about 300 bytes, and a {@code set} has three engines at work. */
    private static final long WINDOW_BYTES = 900;

    private final List<Firing> firedSinceInput = new ArrayList<>();
    private final Engine engine;
    private final Tally tally = new Tally();
    private final Symptoms symptoms;
    private final Settings settings;
    private final long start;
    private Journal journal;
    private long now;
    private int next;
    private @Nullable Step ready;
    private @Nullable Step last;

    public Replay(Run run) {
        this(run, key -> true);
    }

    Replay(Run run, Predicate<String> holdsKey) {
        this.settings = run.settings();
        this.journal = run.journal();
        this.start = run.start();
        this.now = run.now();
        this.engine = new Engine(settings, start, roomBeside(0), holdsKey);
        this.symptoms = new Symptoms(settings);
    }

    /** A fold that has gone through the whole run. */
    public static Replay of(Run run) {
        return of(run, step -> {});
    }

    /** Likewise, showing each step to a watcher on the way. */
    public static Replay of(Run run, Consumer<Step> watcher) {
        var replay = new Replay(run);
        replay.forEachRemaining(watcher);
        return replay;
    }

    @Override
    public boolean hasNext() {
        if (next % 4096 == 4095) {
            checkCancelled();
            engine.limitTo(roomBeside(journal.bytesBefore(next)));
        }
        if (ready == null) {
            ready = pass(next < journal.size() ? journal.arrival(next) : now);
        }
        if (ready == null && next < journal.size()) {
            ready = engine.accept(journal.input(next));
            next++;
            count(ready);
        }
        return ready != null;
    }

    @Override
    public Step next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        Step step = requireNonNull(ready);
        ready = null;
        return step;
    }

    /** The next input's step. The watcher sees it too, and any time that passed before it. */
    Step nextNumbered(Consumer<Step> watcher) {
        Step step;
        do {
            step = next();
            watcher.accept(step);
        } while (!step.isNumbered());
        return step;
    }

    /** Gives the engine one more input, and writes it into the journal unless the engine rejects it. */
    public Step append(Input input) {
        long arrival = engine.clock();
        Step step = engine.accept(input);
        journal = journal.plus(input, arrival);
        next++;
        now = engine.clock();
        count(step);
        return step;
    }

    /** Moves the clock, and returns a step if that did anything. */
    public @Nullable Step passTime(long until) {
        Step step = pass(until);
        now = engine.clock();
        return step;
    }

    private @Nullable Step pass(long until) {
        if (until <= engine.clock()) {
            return null;
        }
        List<PartitionStatus> before = engine.partitions();
        Step step = engine.accept(new Input.TimePasses(until));
        tally.add(step);
        firedSinceInput.addAll(step.fired());
        // Under ingestion time every tick raises the watermark. That alone is not worth five rows a second.
        boolean changed = settings.time() == Settings.Time.INGESTION
                ? !step.idled().isEmpty()
                : !step.partitions().equals(before);
        return changed || !step.fired().isEmpty() || !step.forgotten().isEmpty() ? step : null;
    }

    private void count(Step step) {
        tally.add(step);
        symptoms.add(step);
        last = step;
        firedSinceInput.clear();
    }

    public static void checkCancelled() {
        if (Thread.interrupted()) {
            throw new CancellationException();
        }
    }

    /** The trap that is plain to see at this point, if any. */
    public Optional<Finding> hint() {
        return symptoms.hint(this);
    }

    /** What the last input fired, and what time has fired since. */
    public List<Firing> latestFirings() {
        return Stream.concat(lastStep().stream().flatMap(step -> step.fired().stream()), firedSinceInput.stream())
                .toList();
    }

    /** Roughly how much memory the run needs. */
    public long bytes() {
        return journal.bytes() + WINDOW_BYTES * engine.liveWindows();
    }

    /** How many windows may be live beside so much journal. */
    static int roomBeside(long journalBytes) {
        return (int) Math.min(Limits.LIVE_WINDOWS, Math.max(0, MEMORY - journalBytes) / WINDOW_BYTES);
    }

    /** The step of the last input. */
    public Optional<Step> lastStep() {
        return Optional.ofNullable(last);
    }

    Symptoms symptoms() {
        return symptoms;
    }

    public Journal journal() {
        return journal;
    }

    public Run run() {
        return new Run(settings, journal, start, now);
    }

    /** How many inputs the engine has taken. */
    public int taken() {
        return next;
    }

    public Engine engine() {
        return engine;
    }

    public Tally tally() {
        return tally;
    }

    public Summary summary() {
        return tally.summary(engine.openWindowCount());
    }
}
