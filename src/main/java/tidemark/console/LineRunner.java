package tidemark.console;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import tidemark.analysis.Replay;
import tidemark.engine.Input;
import tidemark.engine.Rejection;
import tidemark.script.Line;
import tidemark.script.Message;
import tidemark.script.Refusal;
import tidemark.script.ScriptFile;
import tidemark.script.ScriptWriter;
import tidemark.view.Style;
import tidemark.view.Text;

/** Reads lines and files, and hands each line to whoever runs it. One that is refused is reported, and the rest go on. */
final class LineRunner {
    private final CurrentRun current;
    private final Screen screen;
    private final RefusalReporter reporter;
    private final InputResolver resolver;
    private final Narrator narrator;
    private final Expectations expectations;
    private final BiConsumer<Source, Line.Call> commands;

    LineRunner(
            CurrentRun current,
            Screen screen,
            RefusalReporter reporter,
            InputResolver resolver,
            Narrator narrator,
            Expectations expectations,
            BiConsumer<Source, Line.Call> commands) {
        this.current = current;
        this.screen = screen;
        this.reporter = reporter;
        this.resolver = resolver;
        this.narrator = narrator;
        this.expectations = expectations;
        this.commands = commands;
    }

    /** Returns whether the line was an input, and was taken. */
    boolean line(Source source, String text) {
        try {
            Line line = source.reader().read(text, current.context(source));
            source.checkAllowed(line);
            expectations.onLine(source);
            if (line instanceof Line.ForEngine feed) {
                narrator.flush();
                resolver.take(source, feed);
                reporter.accept();
                return true;
            } else if (line instanceof Line.Call call) {
                commands.accept(source, call);
                expectations.afterCommand(source);
            } else if (line instanceof Line.Note note) {
                screen.note(Message.of("console.at", source.name(), source.line(), note.message()), Style.DIM);
            }
        } catch (Refusal | Rejection refused) {
            reporter.refuse(source, text, refused);
        }
        return false;
    }

    /** Runs a whole file, and closes it. */
    void file(ScriptFile file, BooleanSupplier mustStop) {
        var source = Source.of(file);
        resolver.beginFile();
        try (file) {
            for (ScriptFile.Row row = file.next(current.context()); row != null; row = next(file)) {
                source.moveTo(row.number());
                if (row.isTitle()) {
                    screen.note(
                            Message.of("console.title", source.name(), row.number(), Text.clip(row.text(), 60)),
                            Style.DIM);
                } else if (line(source, row.text())
                        && file.offersPlainRows(current.setup().notation())) {
                    runPlainRows(source, file);
                }
                if (mustStop.getAsBoolean()) {
                    passOverTheRest(source, file);
                    break;
                }
            }
        } catch (IOException unreadable) {
            reporter.refuse(
                    source,
                    source.line() + 1,
                    "",
                    new Refusal("read", file.name(), UserFiles.cause(unreadable)).reason());
        } finally {
            narrator.flush();
            reporter.flush();
            resolver.endFile();
        }
    }

    /** It reads only what has come already, since nobody should have to type on after {@code quit}. */
    private void passOverTheRest(Source source, ScriptFile file) throws IOException {
        ScriptFile.Row row;
        do {
            row = file.isReady() ? file.nextLine() : null;
        } while (row != null && !expectations.passOver(source, row.number(), row.text()));
    }

    /** After an event that was taken, the plain rows that follow need none of the checks of a line. */
    private void runPlainRows(Source source, ScriptFile file) {

        Input.Event event = file.nextIfPlain();
        try {
            for (; event != null; event = file.nextIfPlain()) {
                Replay.checkCancelled();
                source.moveTo(file.linesRead());
                resolver.append(source, event);
            }
        } catch (Refusal | Rejection refused) {
            reporter.refuse(
                    source,
                    ScriptWriter.line(requireNonNull(event), current.setup().notation()),
                    refused);
        }
    }

    private ScriptFile.@Nullable Row next(ScriptFile file) throws IOException {
        Replay.checkCancelled();
        if (!file.isReady()) {
            screen.flush();
        }
        return file.next(current.context());
    }
}
