package tidemark.host.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tidemark.run.CurrentRun;
import tidemark.run.Run;
import tidemark.run.RunListener;
import tidemark.script.ScriptFile;
import tidemark.script.SettingSyntax;
import tidemark.text.CannotStart;
import tidemark.text.Message;

/** Keeps the run on disk as it grows, as a script, so that {@code --resume} can open it after anything. */
public final class ResumeJournal implements RunListener {
    private interface DiskWork {
        void run() throws IOException;
    }

    private static final Pattern CONSOLE = Pattern.compile("c\\p{XDigit}{16}");

    private final Path state;
    private final JournalFolder folder;
    private final CurrentRun current;
    private JournalFolder.@Nullable Locked file;

    /** Null unless the file can be brought up to date by adding to it. */
    private @Nullable Writer appender;

    /** In the names of this console's files, so that its journal and its answers are resumed together. */
    private String console =
            "c" + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());

    private int written;
    private long writtenClock;
    private boolean isBehind = true;
    private boolean hasGivenUp;
    private boolean saidFailure;
    private @Nullable Message failure;

    public ResumeJournal(Path state, CurrentRun current) {
        this.state = state;
        this.folder = new JournalFolder(state);
        this.current = current;
    }

    /** Gives the notebook this console's file. */
    public void keep(Notebook notebook) {
        notebook.keepIn(Notebook.pathOf(state, console));
    }

    /**
     * Takes over from the console that wrote last and is no longer at work. The notebook gets its answers, and the
     * reader its newest journal, which is written on if the reader returns.
     */
    public void resume(Notebook notebook, Consumer<ScriptFile> reader) {
        try {
            JournalFolder.Locked found = folder.newestNotInUse("").orElse(null);
            Path answers = Notebook.newest(state).orElse(null);
            Path newest = Stream.of(found == null ? null : found.path(), answers)
                    .filter(Objects::nonNull)
                    .max(Comparator.comparingLong(path -> path.toFile().lastModified()))
                    .orElseThrow(() -> new CannotStart(Message.of("console.nothingToResume", folder.path())));
            Matcher name = CONSOLE.matcher(String.valueOf(newest.getFileName()));
            // A console that is still at work keeps its answers and its class, even if an old run of its own is opened.
            if (name.find() && !Notebook.isInUse(Notebook.pathOf(state, name.group()))) {
                console = name.group();
            }
            keep(notebook);
            // A class, or a lesson's first page, may have no run yet, and any older one is not its own.
            String hasRun = notebook.last("place").text("hasRun");
            boolean hasClass = !notebook.last("class").text("code").isEmpty();
            if (found != null && (hasClass || !hasRun.isEmpty())) {
                found.close();
                found = hasRun.equals("false")
                        ? null
                        : folder.newestNotInUse(console).orElse(null);
            }
            if (found != null) {
                reader.accept(new ScriptFile(found.path().toString(), found.reader(), UTF_8));
            }
            file = found;
        } catch (IOException unreadable) {
            throw new CannotStart(
                    UserFiles.unreadable(folder.path(), unreadable).reason());
        }
    }

    @Override
    public void onChanged() {
        isBehind = true;
    }

    @Override
    public void onEnding() {
        write();
    }

    @Override
    public void onReplaced(Replacement replacement) {
        attempt(
                switch (replacement.cause()) {
                    case NEW_RUN -> this::leave;
                    case SETTINGS, LINE_FORMAT -> () -> addSettings(replacement.before());
                    case RESTART, REMOVE, UNDO, ROLLBACK -> () -> appender = null;
                });
    }

    /** Writes whatever is new. */
    public void write() {
        if (isBehind) {
            isBehind = false;
            attempt(this::catchUp);
        }
    }

    private void catchUp() throws IOException {
        Run run = current.run();
        JournalFolder.Locked outdated = file;
        if (current.isEmpty()) {
            // Everything in it has been undone.
            leave();
        } else if (appender != null || hasGivenUp) {
            addInputs(run);
            return;
        } else {
            file = folder.create(console, out -> {
                SavedRun.writeOpening(run, out);
                writtenClock = SavedRun.writeFrom(run, 0, run.start(), out);
            });
            appender = file.appender();
            written = run.size();
            saidFailure = false;
        }
        if (outdated != null) {
            outdated.delete();
        }
    }

    private void addInputs(Run run) throws IOException {
        if (appender != null) {
            writtenClock = SavedRun.writeFrom(run, written, writtenClock, appender);
            written = run.size();
            appender.flush();
        }
    }

    /** Two changes might be valid only together, and only those that open a file are read together. */
    private void addSettings(Run before) throws IOException {
        List<String> lines = SettingSyntax.linesBetween(before.settings(), current.settings());
        addInputs(before);
        writtenClock = current.run().now();
        if (lines.size() > 1) {
            appender = null;
        } else if (appender != null && !lines.isEmpty()) {
            appender.append(lines.get(0)).append('\n');
        }
    }

    /** The run is over. Its journal stays on disk. */
    private void leave() throws IOException {
        JournalFolder.Locked left = file;
        file = null;
        appender = null;
        hasGivenUp = false;
        if (left != null) {
            left.close();
        }
    }

    /** If the disk will not take it, the class goes on, and the next run tries again. */
    private void attempt(DiskWork work) {
        try {
            work.run();
        } catch (IOException unwritable) {
            appender = null;
            hasGivenUp = true;
            if (!saidFailure) {
                failure = Message.of("console.journalFailed", folder.path(), UserFiles.cause(unwritable));
            }
            saidFailure = true;
        }
    }

    /** The one message about a disk that failed, if it has not been taken yet. */
    public Optional<Message> takeFailure() {
        Optional<Message> taken = Optional.ofNullable(failure);
        failure = null;
        return taken;
    }
}
