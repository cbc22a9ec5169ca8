package tidemark.console;

import java.util.OptionalLong;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import tidemark.analysis.Journal;
import tidemark.analysis.Replay;
import tidemark.analysis.Run;
import tidemark.engine.Input;
import tidemark.engine.Limits;
import tidemark.engine.Settings;
import tidemark.engine.Step;
import tidemark.script.Notation;
import tidemark.script.ReadContext;
import tidemark.script.Refusal;
import tidemark.script.Setup;
import tidemark.view.Wording;

/** The one run: its journal, the engine that has taken all of it, its clock and its history. It prints nothing. */
final class CurrentRun {
    /** 2020-01-01T00:00:00Z, where a replay's clock starts. */
    static final long SCRIPT_START = 1_577_836_800_000L;

    private static final int MAX_INPUTS = 50_000_000;

    private final Options options;
    private final History history = new History();

    private boolean isRetaking;
    private Runnable beforeReset = () -> {};
    private Runnable afterInput = () -> {};
    private Replay replay;
    private Setup setup;
    private boolean clockRuns;
    private long clockLead;

    private int groups;
    private long revision;
    private long runsStarted;

    CurrentRun(Options options) {
        this.options = options;
        this.setup = Setup.defaults(options.systemZone());
        this.replay = new Replay(Run.empty(setup.settings(), freshStart()));
        this.clockRuns = !options.isReplay();
    }

    Step append(Input input) {
        checkRoom();
        Step step = replay.append(input);
        history.onInput();
        afterInput.run();
        revision++;
        return step;
    }

    void beforeReset(Runnable listener) {
        beforeReset = listener;
    }

    /** Whatever runs this starts, they count as the same run, taken again. */
    void retake(Runnable work) {
        isRetaking = true;
        try {
            work.run();
        } finally {
            isRetaking = false;
        }
    }

    void onInput(Runnable listener) {
        afterInput = listener;
    }

    private void checkRoom() {
        Journal journal = replay.journal();
        long free = Replay.MEMORY - replay.bytes();
        if (journal.size() >= MAX_INPUTS || free < 0) {
            throw free < 0
                    ? new Refusal("memory", (long) journal.size(), (long)
                            replay.engine().liveWindows())
                    : new Refusal("journalFull", (long) MAX_INPUTS);
        }
        if (journal.size() % 1_024 == 0) {
            history.fitInto(free, journal);
        }
    }

    /** Moves the clock. Until the first input there is nothing for time to do, and the start moves with it. */
    @Nullable
    Step moveClock(long time) {
        if (isEmpty()) {
            replay = new Replay(Run.empty(setup.settings(), time));
            return null;
        }
        Step step = replay.passTime(time);
        revision += step == null ? 0 : 1;
        return step;
    }

    /** Lets a running clock catch up with the real one. */
    @Nullable
    Step catchUp() {
        LongSupplier real = options.realClock();
        return clockRuns && real != null ? moveClock(Math.min(Limits.TIME, real.getAsLong() + clockLead)) : null;
    }

    /** The clock goes on from where it stands, at the real one's pace. */
    void runClock() {
        LongSupplier real = options.realClock();
        if (real != null) {
            clockLead = clock() - real.getAsLong();
            clockRuns = true;
        }
    }

    void stopClock() {
        clockRuns = false;
    }

    /** Puts another run on the bench, as an action that can be undone. */
    void replace(Replay finished, Notation notation) {
        Scene before = scene();
        show(finished, notation);
        if (groups == 0) {
            history.onAction(before, scene());
            history.fitInto(
                    Replay.MEMORY - finished.run().journal().bytes(),
                    finished.run().journal());
        }
    }

    /** Puts another run on the bench, and leaves the history alone. */
    void show(Replay finished, Notation notation) {
        replay = finished;
        setup = new Setup(finished.run().settings(), notation);
        revision++;
    }

    /** Starts an empty run, on a stopped clock. */
    void reset(Setup fresh, long start) {
        beforeReset.run();
        replace(new Replay(Run.empty(fresh.settings(), start)), fresh.notation());
        runsStarted += isRetaking ? 0 : 1;
        stopClock();
    }

    /** Makes whatever this does one action, which one {@code undo} takes back. */
    void asOneAction(Runnable work) {
        if (groups++ == 0) {
            history.onAction(scene(), scene());
        }
        try {
            work.run();
        } finally {
            groups--;
            history.amend(scene());
        }
    }

    /** Likewise, but if the work is cancelled or runs out of memory, the run is put back as it was. If that had to make room for this one, it is left empty. */
    void wholeOrNotAtAll(Runnable work, Consumer<Boolean> afterRollback) {
        boolean isOutermost = groups == 0;
        boolean clockRan = clockRuns;
        try {
            asOneAction(work);
        } catch (CancellationException | OutOfMemoryError stopped) {
            if (isOutermost) {
                History.Move back = history.undo(scene(), 1);
                restore(back.count() == 1 ? back.scene() : scene().first(0), clockRan);
                if (back.count() == 0) {
                    history.forget();
                }
                afterRollback.accept(back.count() == 1);
            }
            throw stopped;
        }
    }

    private void restore(Scene before, boolean clockRan) {
        history.onInput();
        replay = new Replay(Run.empty(before.run().settings(), before.run().start()));
        while (true) {
            try {
                show(Replay.of(before.run()), before.notation());
                break;
            } catch (CancellationException again) {
                // A second Ctrl-C must not leave half a run either.
            }
        }
        if (clockRan) {
            runClock();
        }
    }

    /** A step's number as it was typed. */
    int stepNumber(String text) {
        String digits = text.replaceFirst("^(#|step +)", "");
        if (!digits.matches("[1-9]\\d{0,8}") || Integer.parseInt(digits) > run().size()) {
            throw isEmpty() ? new Refusal("noSteps") : new Refusal("noStep", text, run().size());
        }
        return Integer.parseInt(digits);
    }

    long freshStart() {
        return options.realClock() == null ? SCRIPT_START : options.realClock().getAsLong();
    }

    Wording wording(Display display) {
        var wording = new Wording(options.messages(), setup, display.width(), display.height(), 0);
        return wording.onDayOf(
                setup.settings().time() == Settings.Time.EVENT
                        ? replay.tally().highest().orElse(clock())
                        : clock());
    }

    /** What a source's lines are read against. */
    ReadContext context(Source source) {
        return source.inOwnZone(context());
    }

    ReadContext context() {
        return new ReadContext(setup, replay.tally().highest(), clock());
    }

    /** For a time that is the clock's: {@code +3s} and {@code 10:11:22} then count from the clock, not from events. */
    ReadContext clockContext() {
        return new ReadContext(setup, OptionalLong.empty(), clock());
    }

    Scene scene() {
        return new Scene(run(), setup.notation());
    }

    Run run() {
        return replay.run();
    }

    Replay replay() {
        return replay;
    }

    Setup setup() {
        return setup;
    }

    History history() {
        return history;
    }

    long clock() {
        return replay.engine().clock();
    }

    boolean clockRuns() {
        return clockRuns && !replay.engine().hasEnded();
    }

    boolean isEmpty() {
        return replay.taken() == 0;
    }

    long runsStarted() {
        return runsStarted;
    }

    /** Rises whenever there is something new to see. */
    long revision() {
        return revision;
    }
}
