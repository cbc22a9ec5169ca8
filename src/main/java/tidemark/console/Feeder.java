package tidemark.console;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import tidemark.analysis.Fold;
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
final class Feeder {
    private final Workbench bench;
    private final Screen screen;
    private final Complaints complaints;
    private final Intake intake;
    private final Narrator narrator;
    private final Claims claims;
    private final BiConsumer<Source, Line.Call> commands;

    Feeder(
            Workbench bench,
            Screen screen,
            Complaints complaints,
            Intake intake,
            Narrator narrator,
            Claims claims,
            BiConsumer<Source, Line.Call> commands) {
        this.bench = bench;
        this.screen = screen;
        this.complaints = complaints;
        this.intake = intake;
        this.narrator = narrator;
        this.claims = claims;
        this.commands = commands;
    }

    /** Returns whether the line was an input, and was taken. */
    boolean line(Source source, String text) {
        try {
            Line line = source.reader().read(text, bench.context(source));
            source.checkAllowed(line);
            claims.onLine(source);
            if (line instanceof Line.Feed feed) {
                narrator.flush();
                intake.take(source, feed);
                complaints.accept();
                return true;
            } else if (line instanceof Line.Call call) {
                commands.accept(source, call);
                claims.afterCommand(source);
            } else if (line instanceof Line.Note note) {
                screen.note(Message.of("console.at", source.name(), source.line(), note.message()), Style.DIM);
            }
        } catch (Refusal | Rejection refused) {
            complaints.refuse(source, text, refused);
        }
        return false;
    }

    /** Runs a whole file, and closes it. */
    void file(ScriptFile file, BooleanSupplier mustStop) {
        var source = Source.of(file);
        intake.beginFile();
        try (file) {
            for (ScriptFile.Row row = file.next(bench.context()); row != null; row = next(file)) {
                source.moveTo(row.number());
                if (row.isTitle()) {
                    screen.note(
                            Message.of("console.title", source.name(), row.number(), Text.clip(row.text(), 60)),
                            Style.DIM);
                } else if (line(source, row.text())
                        && file.offersPlainRows(bench.setup().notation())) {
                    runPlainRows(source, file);
                }
                if (mustStop.getAsBoolean()) {
                    passOverTheRest(source, file);
                    break;
                }
            }
        } catch (IOException unreadable) {
            complaints.refuse(
                    source,
                    source.line() + 1,
                    "",
                    new Refusal("read", file.name(), UserFiles.cause(unreadable)).reason());
        } finally {
            narrator.flush();
            complaints.flush();
            intake.endFile();
        }
    }

    /** It reads only what has come already, since nobody should have to type on after {@code quit}. */
    private void passOverTheRest(Source source, ScriptFile file) throws IOException {
        ScriptFile.Row row;
        do {
            row = file.isReady() ? file.nextLine() : null;
        } while (row != null && !claims.passOver(source, row.number(), row.text()));
    }

    /** After an event that was taken, the plain rows that follow need none of the checks of a line. */
    private void runPlainRows(Source source, ScriptFile file) {

        Input.Event event = file.nextIfPlain();
        try {
            for (; event != null; event = file.nextIfPlain()) {
                Fold.checkCancelled();
                source.moveTo(file.linesRead());
                intake.append(source, event);
            }
        } catch (Refusal | Rejection refused) {
            complaints.refuse(
                    source,
                    ScriptWriter.line(requireNonNull(event), bench.setup().notation()),
                    refused);
        }
    }

    private ScriptFile.@Nullable Row next(ScriptFile file) throws IOException {
        Fold.checkCancelled();
        if (!file.isReady()) {
            screen.flush();
        }
        return file.next(bench.context());
    }
}
