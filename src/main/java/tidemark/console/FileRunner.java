package tidemark.console;

import static java.util.Objects.requireNonNull;
import static tidemark.data.Notation.COLUMNS;
import static tidemark.data.Notation.SEPARATOR;

import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import tidemark.edit.InputResolver;
import tidemark.edit.SetCommands;
import tidemark.engine.Input;
import tidemark.engine.Settings;
import tidemark.engine.limit.Rejection;
import tidemark.run.Cancellation;
import tidemark.run.CurrentRun;
import tidemark.run.RunClock;
import tidemark.run.RunListener;
import tidemark.screen.Screen;
import tidemark.script.ScriptFile;
import tidemark.script.ScriptWriter;
import tidemark.script.Source;
import tidemark.store.UserFiles;
import tidemark.text.Message;
import tidemark.text.Refusal;
import tidemark.text.Style;
import tidemark.text.Text;

/** Runs a file line by line: for {@code load}, a replay and {@code --resume}. */
final class FileRunner {
    private final CurrentRun current;
    private final Screen screen;
    private final SetCommands sets;
    private final InputResolver resolver;
    private final Commands commands;
    private final Set<String> loading = new HashSet<>();

    FileRunner(SetCommands sets, InputResolver resolver, Commands commands) {
        this.current = sets.current();
        this.screen = sets.screen();
        this.sets = sets;
        this.resolver = resolver;
        this.commands = commands;
    }

    /** A fresh run on a replay's clock, so that a file gives the same table whatever came before. */
    void load(Source source, String name) {
        if (!loading.add(name)) {
            throw new Refusal("loadsItself", name);
        }
        try {
            ScriptFile file = UserFiles.open(name, sets.options().encoding());
            Settings before = current.settings();
            current.wholeOrNotAtAll(() -> {
                sets.reset(RunListener.Cause.NEW_RUN, RunClock.SCRIPT_START);
                if (file.reader().isData()) {
                    // A data file cannot say how it is to be split, so what was set for it must hold.
                    current.changeLineFormat(
                            current.settings()
                                    .with(COLUMNS, before.get(COLUMNS))
                                    .with(SEPARATOR, before.get(SEPARATOR)),
                            false);
                }
                commands.lessons().onNewRun(source);
                run(file, () -> false);
            });
        } finally {
            loading.remove(name);
        }
    }

    /** Runs a file until its end, a {@code quit} or {@code mustStop}, and closes it. */
    void run(ScriptFile file, BooleanSupplier mustStop) {
        var source = Source.of(file);
        try (file) {
            for (ScriptFile.Row row = file.next(current.context()); row != null; row = next(file)) {
                source.moveTo(row.number());
                if (row.isTitle()) {
                    screen.note(
                            Message.of("console.title", source.name(), row.number(), Text.clip(row.text(), 60)),
                            Style.DIM);
                } else if (commands.line(source, row.text()) && file.offersPlainRows(current.settings())) {
                    runPlainRows(source, file);
                }
                if (commands.hasQuit() || mustStop.getAsBoolean()) {
                    commands.expectations().passOverTheRest(source, file);
                    break;
                }
            }
        } catch (IOException unreadable) {
            sets.reporter()
                    .refuse(
                            source,
                            source.line() + 1,
                            "",
                            new Refusal("read", file.name(), UserFiles.cause(unreadable)).reason());
        } finally {
            commands.narrator().flush();
            sets.reporter().flush();
            sets.endOpening();
            current.settle();
        }
    }

    /** After an event that was taken, the plain rows that follow need none of the checks of a line. */
    private void runPlainRows(Source source, ScriptFile file) {
        Input.Event event = file.nextIfPlain();
        try {
            for (; event != null; event = file.nextIfPlain()) {
                Cancellation.check();
                source.moveTo(file.linesRead());
                resolver.append(source, event);
            }
        } catch (Refusal | Rejection refused) {
            sets.reporter().refuse(source, ScriptWriter.line(requireNonNull(event), current.settings()), refused);
        }
    }

    private ScriptFile.@Nullable Row next(ScriptFile file) throws IOException {
        Cancellation.check();
        if (!file.isReady()) {
            screen.flush();
        }
        return file.next(current.context());
    }
}
