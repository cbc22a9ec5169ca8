package tidemark.host.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tidemark.run.CurrentRun;
import tidemark.run.Run;
import tidemark.run.RunListener;
import tidemark.run.RunScript;
import tidemark.script.ScriptFile;
import tidemark.script.SettingSyntax;
import tidemark.text.CannotStart;
import tidemark.text.Message;

/** Keeps the run on disk as it grows, as a script, so that {@code --resume} can open it after anything. */
public final class ResumeJournal implements RunListener {
    private interface DiskWork {
        void run() throws IOException;
    }

    private static final Comparator<Path> BY_TIME =
            Comparator.comparingLong(path -> path.toFile().lastModified());

    private final Path state;
    private final JournalFolder folder;
    private final CurrentRun current;
    private final LongSupplier clock;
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

    public ResumeJournal(Path state, CurrentRun current, LongSupplier clock) {
        this.clock = clock;
        this.state = state;
        this.folder = new JournalFolder(state, clock);
        this.current = current;
    }

    /** Gives the notebook this console's file. */
    public void keep(Notebook notebook) {
        notebook.keepIn(Notebook.pathOf(state, console));
    }

    /**
     * Takes over from a console that is no longer at work: the one whose class is waiting, or else the one that wrote
     * last. The notebook gets its answers, and the reader its newest journal, which is written on if the reader returns.
     *
     * @return the journal of a later run, if the class has come before one
     */
    public Optional<Path> resume(Notebook notebook, Consumer<ScriptFile> reader) {
        try {
            JournalFolder.Locked found = folder.newestNotInUse("").orElse(null);
            Optional<Path> lastRun = Optional.ofNullable(found).map(JournalFolder.Locked::path);
            Optional<Path> waiting =
                    WaitingClass.latest(state, console, clock.getAsLong()).map(WaitingClass::notebook);
            takeNameFrom(waiting.isPresent() ? waiting.get() : lastWritten(lastRun));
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
            return lastRun.filter(run -> waiting.isPresent() && isLaterAndAnothers(run, waiting.get()));
        } catch (IOException unreadable) {
            throw new CannotStart(
                    UserFiles.unreadable(folder.path(), unreadable).reason());
        }
    }

    private Path lastWritten(Optional<Path> lastRun) throws IOException {
        return Stream.concat(lastRun.stream(), Notebook.newest(state).stream())
                .max(BY_TIME)
                .orElseThrow(() -> new CannotStart(Message.of("console.nothingToResume", folder.path())));
    }

    /** A console that is still at work keeps its answers and its class, even if an old run of its own is opened. */
    private void takeNameFrom(Path written) throws IOException {
        Optional<String> name = JournalFolder.consoleOf(written);
        if (name.isPresent() && !Notebook.isInUse(Notebook.pathOf(state, name.get()))) {
            console = name.get();
        }
    }

    private static boolean isLaterAndAnothers(Path run, Path notebook) {
        return BY_TIME.compare(run, notebook) > 0
                && !JournalFolder.consoleOf(run).equals(JournalFolder.consoleOf(notebook));
    }

    /** The code of another console's class that {@code --resume} would go on with. */
    public Optional<String> waitingClass() {
        try {
            return WaitingClass.latest(state, console, clock.getAsLong()).map(WaitingClass::code);
        } catch (IOException unreadable) {
            // This console needs nothing from there, and --resume will say what is wrong.
            return Optional.empty();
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
                RunScript.writeOpening(run, out);
                writtenClock = RunScript.writeFrom(run, 0, run.start(), out);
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
            writtenClock = RunScript.writeFrom(run, written, writtenClock, appender);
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
