package tidemark.console;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tidemark.analysis.Fold;
import tidemark.engine.Input;
import tidemark.engine.Rejection;
import tidemark.script.Lesson;
import tidemark.script.Line;
import tidemark.script.Message;
import tidemark.script.Refusal;
import tidemark.script.ScriptFile;
import tidemark.script.ScriptWriter;
import tidemark.view.Style;
import tidemark.view.Text;

/** Runs lines. One that cannot be run is reported, and the rest go on. */
public final class Console {
    private final Options options;
    private final Workbench bench;
    private final Screen screen;
    private final Complaints complaints;
    private final RunCommands runs;
    private final LookCommands looks;
    private final FileCommands files;
    private final Intake intake;
    private final WhyCommands whys;
    private final PlayCommands plays;
    private final Narrator narrator;
    private final Claims claims;
    private final LessonCommands lessons;
    private final Publisher publisher;
    private @Nullable JournalKeeper keeper;
    private boolean hasQuit;

    public Console(Options options, Display display) {
        this.options = options;
        this.bench = new Workbench(options);
        this.screen =
                new Screen(options, options.isReplay() ? display : new WriteAhead(display, this::writeJournal), bench);
        this.complaints = new Complaints(screen);
        this.runs = new RunCommands(options, bench, screen, complaints);
        this.looks = new LookCommands(bench, screen);
        this.files = new FileCommands(options, bench, screen, runs);
        this.intake = new Intake(bench, screen, runs);
        this.whys = new WhyCommands(bench, screen);
        this.plays = new PlayCommands(options, bench, screen, intake);
        this.narrator = new Narrator(options, screen);
        this.claims = new Claims(options, bench, screen);
        this.lessons = new LessonCommands(options, bench, screen, this::player);
        this.publisher = new Publisher(options, bench, screen, lessons);
    }

    private Player player(Lesson lesson) {
        return new Player(options, bench, screen, runs, narrator, this::run, lesson);
    }

    /** Runs a source's next lines. */
    public void lines(Source source, List<String> lines) {
        try {
            for (int i = 0; i < lines.size() && !hasQuit; i++) {
                screen.answerTo(source.echo());
                passTime();
                source.moveTo(source.line() + 1);
                if (!source.isClient()) {
                    lessons.pause();
                }
                if (!source.isClient() && lines.get(i).isBlank()) {
                    lessons.onEnter();
                }
                run(source, lines.get(i));
            }
            narrator.flush();
            complaints.flush();
        } finally {
            screen.answerTo(null);
            source.flushEcho();
        }
    }

    /** Returns whether the line was an input, and was taken. */
    private boolean run(Source source, String text) {
        try {
            Line line = source.reader().read(text, bench.context());
            source.checkAllowed(line);
            claims.onLine(source);
            if (line instanceof Line.Feed feed) {
                narrator.flush();
                intake.take(source, feed);
                complaints.accept();
                return true;
            } else if (line instanceof Line.Call call) {
                command(source, call);
            } else if (line instanceof Line.Note note) {
                screen.note(Message.of("console.at", source.name(), source.line(), note.message()), Style.DIM);
            }
        } catch (Refusal | Rejection refused) {
            complaints.refuse(source, text, refused);
        }
        return false;
    }

    private void command(Source source, Line.Call call) {
        if (!call.command().isNarration()) {
            narrator.flush();
        }
        switch (call.command()) {
            case SET -> set(source, call);
            case CLOCK -> clock(source, call);
            case RESET -> reset(source);
            case TABLE -> looks.table(call);
            case WINDOWS -> looks.windows(call);
            case LATE -> looks.late(call);
            case TIMELINE -> whys.timeline(call);
            case WHY -> whys.why(call);
            case DOCTOR -> whys.doctor();
            case COMPARE -> whys.compare(call);
            case TUNE -> whys.tune(call);
            case UNDO, REDO -> plays.undoOrRedo(call);
            case REMOVE -> plays.remove(call);
            case GENERATE -> plays.generate(source, call);
            case LOAD -> load(source, call);
            case LESSON, NEXT, BACK, PLAY -> lessons.run(source, call);
            case ASK -> lessons.ask(source, call);
            case EXPECT -> claims.expect(source, call);
            case SAVE -> files.save(call);
            case SAMPLES -> looks.samples();
            case SAY, SAY_ZH -> narrator.say(call);
            case ECHO -> echo(source, call);
            case HELP -> looks.help(call);
            case QUIT -> hasQuit = true;
            case WATERMARK, WAIT, END -> throw new IllegalStateException("an input, not a call: " + call);
        }
    }

    private void set(Source source, Line.Call call) {
        runs.set(source, call);
        claims.onSet(call);
    }

    private void load(Source source, Line.Call call) {
        files.load(call.text(), file -> {
            lessons.onNewRun(source);
            file(file);
        });
    }

    private void clock(Source source, Line.Call call) {
        runs.clock(call);
        if (source.isTyped() || call.text().isEmpty()) {
            runs.sayClock();
        }
    }

    private void reset(Source source) {
        runs.reset(source.isFile() ? Workbench.SCRIPT_START : bench.freshStart());
        source.reader().forgetLabels();
        claims.onReset();
        lessons.onNewRun(source);
        if (!source.isFile()) {
            bench.runClock();
        }
        if (source.isTyped()) {
            screen.answer().say("console.reset");
        }
    }

    private void echo(Source source, Line.Call call) {
        if (!call.text().matches("(on|off)( +data)?")) {
            throw call.command().misuse();
        }
        source.echo(
                call.text().startsWith("on"),
                client -> new Outlet(new WriteAhead(client, this::writeJournal), options));
        if (call.text().endsWith("data")) {
            source.reader().expectData();
        }
        if (source.line() == 1 && !source.isTyped() && source.echo() != null) {
            // What follows is often a file, whose line numbers should be its own.
            source.moveTo(0);
        }
    }

    /** Runs a whole file, and closes it. */
    public void file(ScriptFile file) {
        var source = Source.of(file);
        intake.beginFile();
        try (file) {
            for (ScriptFile.Row row = file.next(bench.context()); row != null && !hasQuit; row = next(file)) {
                source.moveTo(row.number());
                if (row.isTitle()) {
                    screen.note(
                            Message.of("console.title", source.name(), row.number(), Text.clip(row.text(), 60)),
                            Style.DIM);
                } else if (run(source, row.text())
                        && file.offersPlainRows(bench.setup().notation())) {
                    runPlainRows(source, file);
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

    /** After an event that was taken, the plain rows that follow need none of the checks of a line. */
    private void runPlainRows(Source source, ScriptFile file) {

        Input.Event event = file.nextIfPlain();
        try {
            for (; event != null; event = file.nextIfPlain()) {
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

    /** Ends a replay. */
    public void finish() {
        narrator.flush();
        screen.endRun();
        runs.endRun();
        screen.flush();
    }

    /** Lets the clock catch up with the real one, and shows what that does. */
    public void passTime() {
        screen.step(bench.catchUp());
    }

    /** Nothing more is waiting: shows everything that is pending. */
    public void flush() {
        narrator.flush();
        complaints.flush();
        lessons.tick();
        writeJournal();
        if (keeper != null) {
            keeper.takeFailure().ifPresent(this::note);
        }
        publisher.publish();
        screen.flush();
    }

    /** From now on, keeps the run on disk in this folder. With {@code resume}, it first opens the last one there. */
    public void keepJournal(Path stateFolder, boolean resume) {
        var journal = new JournalKeeper(stateFolder, bench);
        if (resume) {
            journal.resume(file -> {
                screen.unseen(() -> bench.asOneAction(() -> file(file)));
                return !hasRefused();
            });
            screen.hold();
            screen.release();
            screen.answer().say("console.resumed", (long) bench.run().size());
        }
        keeper = journal;
    }

    private void writeJournal() {
        if (keeper != null) {
            keeper.write();
        }
    }

    /** The watcher hears, on the console's thread, how the run stands now and after each change. */
    public void watch(Consumer<Snapshot> watcher) {
        publisher.watch(watcher);
    }

    /** Stops a lesson that is playing. */
    public void pause() {
        lessons.pause();
    }

    public void note(Message message) {
        screen.note(message, Style.WARN);
    }

    public void onConnect() {
        publisher.countClients(1);
    }

    public void onDisconnect() {
        publisher.countClients(-1);
        runs.settle();
    }

    public Scene scene() {
        return bench.scene();
    }

    public boolean hasQuit() {
        return hasQuit;
    }

    public boolean hasRefused() {
        return complaints.any();
    }
}
