package tidemark.course.question;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import tidemark.answer.Wording;
import tidemark.data.ReadContext;
import tidemark.engine.Engine;
import tidemark.engine.Input;
import tidemark.engine.Setting;
import tidemark.engine.Settings;
import tidemark.engine.Step;
import tidemark.engine.time.Due;
import tidemark.engine.window.WaitsFor;
import tidemark.run.Budget;
import tidemark.run.Journal;
import tidemark.run.Replay;
import tidemark.run.Run;
import tidemark.run.RunClock;
import tidemark.screen.Display;
import tidemark.script.Line;
import tidemark.script.LineReader;
import tidemark.script.ScriptWriter;
import tidemark.script.SettingSyntax;
import tidemark.text.Messages;
import tidemark.text.Spelling;

/** What a question is about: a run, and the input that comes next, if that is known. */
public record Situation(Run run, @Nullable Input next) {

    /** Reads what {@link #script} has written. */
    public static Situation parse(List<String> script, boolean endsWithNext) {
        Run run = Run.empty(Settings.DEFAULTS, RunClock.SCRIPT_START, Budget.UNLIMITED);
        var reader = new LineReader(LineReader.Kind.PROMPT);
        for (String text : script) {
            Line line = reader.read(text, ReadContext.of(run.settings(), run.now()));
            if (line instanceof Line.Call call) {
                run = run.under(SettingSyntax.named(call.words().get(0)).apply(run.settings(), call.rest()));
            } else if (line instanceof Line.ForEngine input) {
                run = run.plus(input.input());
            }
        }
        return endsWithNext ? beforeLastOf(run) : new Situation(run, null);
    }

    static Situation beforeLastOf(Run run) {
        return new Situation(run.first(run.size() - 1), run.journal().input(run.size() - 1));
    }

    /** As lines, for a run on a replay's clock. They name every setting, so that later defaults cannot change it. */
    public List<String> script() {
        return lines().toList();
    }

    private Stream<String> lines() {
        Stream<String> inputs = whole().inputs().map(input -> ScriptWriter.line(input, settings()));
        return Stream.concat(SettingSyntax.ALL.stream().map(each -> each.lineIn(settings())), inputs);
    }

    /** The same for the same question about the same inputs, also after a restart. */
    String fingerprint(Ask ask) {
        var sum = new CRC32();
        sum.update((ask.kind() == QuestionKind.CHOICE ? ask.english() : "").getBytes(UTF_8));
        lines().forEach(line -> sum.update((line + "\n").getBytes(UTF_8)));
        return Spelling.of(ask.kind()) + "-" + run.size() + "-" + Long.toHexString(sum.getValue());
    }

    /** The run once the next input has come. */
    public Run whole() {
        return next == null ? run : run.plus(next);
    }

    /** What the next input does. */
    Optional<Step> step() {
        return next == null ? Optional.empty() : Optional.of(Replay.of(run).append(next));
    }

    /** The watermark at which the oldest window next gives a result, or if timers count and one is sooner, that fires. */
    OptionalLong nextDue(boolean withTimers) {
        Replay replay = Replay.of(run);
        Engine engine = replay.engine();
        Stream<WaitsFor> window = engine.windows().nextToFire().map(engine.forecast()::waitsFor).stream();
        Stream<WaitsFor> timer =
                engine.timers().stream().limit(withTimers ? 1 : 0).map(engine.forecast()::timerWaitsFor);
        return Stream.concat(window, timer)
                .flatMap(wait -> wait.due().stream())
                .mapToLong(Due::time)
                .min();
    }

    Optional<Input.Event> nextEvent() {
        return next instanceof Input.Event event ? Optional.of(event) : Optional.empty();
    }

    public Settings settings() {
        return run.settings();
    }

    <T> Situation with(Setting<T> setting, T value) {
        return new Situation(run.with(setting, value), next);
    }

    /** Without the earlier events whose step passes a test. */
    Situation without(BiPredicate<Integer, Input.Event> test) {
        return new Situation(run.without(run.stepsOf(test)), next);
    }

    /** With every input changed, the next one too. */
    Situation map(UnaryOperator<Input> change) {
        Journal journal = Journal.empty();
        for (int index = 0; index < run.size(); index++) {
            Input input = change.apply(run.journal().input(index));
            journal = journal.plus(input, run.journal().arrival(index));
        }
        var changed = new Run(settings(), journal, run.start(), run.now(), false, run.budget());
        return new Situation(changed, next == null ? null : change.apply(next));
    }

    /** The times in the question are around this one. */
    long time() {
        Run whole = whole();
        for (int index = whole.size() - 1; index >= 0 && settings().usesEventTimes(); index--) {
            if (whole.journal().input(index) instanceof Input.Event event) {
                return settings().millis(event.time());
            }
        }
        return run.now();
    }

    /** The times that a question shows without a date are those of this one's day: the last event's, or else the next's. */
    long today() {
        return run.events().findAny().isPresent() ? new Situation(run, null).time() : time();
    }

    /** On the day of its times, and as wide as a plain terminal. */
    public Wording wording(Messages messages) {
        return new Wording(messages, settings(), Display.DEFAULT_WIDTH, Display.DEFAULT_HEIGHT, 0).onDayOf(time());
    }
}
