package tidemark.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tidemark.script.Message;
import tidemark.script.Refusal;
import tidemark.script.ScriptFile;
import tidemark.script.Setting;

/** Keeps the run on disk as it grows, as a script, so that {@code --resume} can open it after anything. */
final class ResumeJournal {
    private final JournalFolder folder;
    private final CurrentRun current;
    private JournalFolder.@Nullable Locked file;
    private @Nullable Writer out;
    private @Nullable Scene written;
    private long writtenClock;
    private long revision = -1;
    private long run = -1;
    private boolean hasFailed;
    private @Nullable Message failure;

    ResumeJournal(Path state, CurrentRun current) {
        this.folder = new JournalFolder(state);
        this.current = current;
    }

    /** Writes whatever is new. If the disk will not take it, the class goes on, and the next run tries again. */
    void write() {
        if (revision == current.revision()) {
            return;
        }
        revision = current.revision();
        Scene scene = current.scene();
        try {
            if (run != current.runsStarted()) {
                leave();
            } else if (current.isEmpty() && file != null) {
                // Everything in it has been undone.
                file.delete();
                leave();
            }
            if (!current.isEmpty() && (written == null || out != null)) {
                write(scene);
            }
        } catch (IOException unwritable) {
            out = null;
            written = scene;
            failure = hasFailed
                    ? failure
                    : Message.of("console.journalFailed", folder.path().toString(), UserFiles.cause(unwritable));
            hasFailed = true;
        }
    }

    private void write(Scene scene) throws IOException {
        List<Setting> changed = written == null ? List.of() : written.setup().differences(scene.setup());
        // Two changes might be valid only together, and only those that open a file are read together.
        if (out != null
                && written != null
                && changed.size() <= 1
                && scene.hasJournalOf(written)
                && (changed.isEmpty() || scene.run().size() == written.run().size())) {
            for (Setting setting : changed) {
                out.append(setting.lineIn(scene.setup())).append('\n');
            }
            writtenClock = scene.writeFrom(written.run().size(), writtenClock, out);
            out.flush();
        } else {
            JournalFolder.Locked outdated = file;
            file = folder.create(scene::write);
            out = file.appender();
            writtenClock = scene.run().now();
            if (outdated != null) {
                outdated.delete();
            }
        }
        written = scene;
        hasFailed = false;
    }

    /** The run is over. Its journal stays on disk. */
    private void leave() throws IOException {
        JournalFolder.Locked left = file;
        run = current.runsStarted();
        file = null;
        out = null;
        written = null;
        if (left != null) {
            left.close();
        }
    }

    /** Gives the newest journal that is not in use to a reader, and goes on writing it if the reader returns. */
    void resume(Consumer<ScriptFile> reader) {
        try {
            JournalFolder.Locked found = folder.newestNotInUse()
                    .orElseThrow(() -> new CannotStart(
                            Message.of("console.nothingToResume", folder.path().toString())));
            reader.accept(new ScriptFile(found.path().toString(), found.reader(), UTF_8));
            leave();
            revision = -1;
            file = found;
        } catch (IOException unreadable) {
            throw new CannotStart(new Refusal("read", folder.path().toString(), UserFiles.cause(unreadable)).reason());
        }
    }

    /** The one message about a disk that failed, if it has not been taken yet. */
    Optional<Message> takeFailure() {
        Optional<Message> taken = Optional.ofNullable(failure);
        failure = null;
        return taken;
    }
}
