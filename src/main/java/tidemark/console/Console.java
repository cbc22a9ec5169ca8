package tidemark.console;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tidemark.script.Lesson;
import tidemark.script.Line;
import tidemark.script.Message;
import tidemark.script.Refusal;
import tidemark.script.ScriptFile;
import tidemark.view.Style;

/** The console as the outside sees it, and the table of its commands. */
public final class Console {
    private final Options options;
    private final CurrentRun current;
    private final Screen screen;
    private final RefusalReporter reporter;
    private final RunCommands runs;
    private final LookCommands looks;
    private final FileCommands files;
    private final Exports exports;
    private final LineRunner lineRunner;
    private final WhyCommands whys;
    private final PlayCommands plays;
    private final Narrator narrator;
    private final Expectations expectations;
    private final LessonCommands lessons;
    private final Publisher publisher;
    private @Nullable ResumeJournal keeper;
    private @Nullable UnaryOperator<String> projector;
    private boolean hasQuit;

    public Console(Options options, Display display) {
        this.options = options;
        this.current = new CurrentRun(options);
        this.screen = new Screen(
                options, options.isReplay() ? display : new WriteAhead(display, this::writeJournal), current);
        this.reporter = new RefusalReporter(screen);
        this.runs = new RunCommands(options, current, screen, reporter);
        this.looks = new LookCommands(current, screen);
        this.files = new FileCommands(options, current, screen, runs);
        var resolver = new InputResolver(current, screen, runs);
        this.exports = new Exports(current, screen);
        this.whys = new WhyCommands(current, screen);
        this.plays = new PlayCommands(options, current, screen, resolver);
        this.narrator = new Narrator(options, screen);
        this.expectations = new Expectations(options, current, screen);
        this.lineRunner = new LineRunner(current, screen, reporter, resolver, narrator, expectations, this::command);
        this.lessons = new LessonCommands(options, current, screen, this::player);
        this.publisher = new Publisher(options, current, screen, lessons);
    }

    private LessonPlayer player(Lesson lesson) {
        return new LessonPlayer(options, current, screen, runs, narrator, lineRunner::line, lesson);
    }

    /** Runs a source's next lines. */
    public void lines(Source source, List<String> lines) {
        try {
            for (int i = 0; i < lines.size(); i++) {
                if (hasQuit) {
                    if (expectations.passOver(source, source.line() + 1, lines.get(i))) {
                        break;
                    }
                    source.moveTo(source.line() + 1);
                    continue;
                }
                screen.answerTo(source.echo());
                passTime();
                source.moveTo(source.line() + 1);
                if (!source.isClient()) {
                    lessons.pause();
                }
                if (!source.isClient() && lines.get(i).isBlank()) {
                    lessons.onEnter();
                }
                String text = lines.get(i);
                // Ctrl-C stops what was typed or pasted. A client's other lines are not the typist's to lose.
                if (!attempt(() -> lineRunner.line(source, text)) && source.isTyped()) {
                    break;
                }
            }
            narrator.pause();
            reporter.flush();
        } finally {
            screen.answerTo(null);
            source.flushEcho();
        }
    }

    /** Does some work, and returns whether it got to the end. If not, it says why, and the console goes on. */
    boolean attempt(Runnable work) {
        try {
            work.run();
            return true;
        } catch (CancellationException cancelled) {
            note(Message.of("console.cancelled"));
        } catch (UncheckedIOException outputGone) {
            throw outputGone;
        } catch (OutOfMemoryError full) {
            reporter.fail(Message.of("console.outOfMemory"));
        } catch (CannotStart fatal) {
            throw fatal;
        } catch (RuntimeException bug) {
            reporter.fail(Message.of("console.bug", bug.toString()));
            screen.display().fault(bug);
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
            case EXPECT -> expectations.expect(source, call);
            case SAVE -> files.save(call);
            case EXPORT -> exports.export(call);
            case CODE -> exports.code();
            case WEB -> web(call);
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
        expectations.onSet(call);
    }

    private void load(Source source, Line.Call call) {
        files.load(call.text(), file -> {
            expectations.onNewRun();
            lessons.onNewRun(source);
            lineRunner.file(file, () -> hasQuit);
        });
    }

    private void web(Line.Call call) {
        if (projector == null) {
            throw new Refusal("noWeb");
        }
        String address = projector.apply(call.text());
        screen.answer().say("console.web", address);
    }

    private void clock(Source source, Line.Call call) {
        runs.clock(source, call);
        if (source.isTyped() || call.text().isEmpty()) {
            runs.sayClock();
        }
    }

    private void reset(Source source) {
        runs.reset(source.isFile() ? CurrentRun.SCRIPT_START : current.freshStart());

        expectations.onNewRun();
        source.writesTimesIn(null);
        lessons.onNewRun(source);
        if (!source.isFile()) {
            current.runClock();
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
                client -> new FormattedOutput(new WriteAhead(client, this::writeJournal), options));
        if (call.text().endsWith("data")) {
            source.reader().expectData();
        }
        if (source.line() == 1 && !source.isTyped() && source.echo() != null) {
            // What follows is often a file, whose line numbers should be its own.
            source.moveTo(0);
        }
    }

    /** Runs a whole file, and closes it. A {@code quit} ends only the file. */
    public void file(ScriptFile file) {
        lineRunner.file(file, () -> hasQuit);
        hasQuit = false;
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
        screen.step(current.catchUp());
    }

    /** Nothing more is waiting: shows everything that is pending. */
    public void flush() {
        narrator.pause();
        reporter.flush();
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
        var journal = new ResumeJournal(stateFolder, current);
        if (resume) {
            journal.resume(this::resume);
            screen.hold();
            screen.release();
            screen.answer().say("console.resumed", (long) current.run().size());
        }
        keeper = journal;
        current.beforeReset(journal::write);
    }

    /** Part of a run must not pass for the run, nor be written in its place. */
    private void resume(ScriptFile file) {
        screen.unseen(() -> current.asOneAction(() -> lineRunner.file(file, this::hasRefused)));
        if (hasRefused()) {
            screen.flush();
            throw new CannotStart(Message.of("console.cannotResume", file.name()));
        }
        current.history().forget();
    }

    private void writeJournal() {
        if (keeper != null) {
            keeper.write();
        }
    }

    /** Gives {@code web} a way to serve the page: from a port, or an empty text, to the page's address. */
    public void onWeb(UnaryOperator<String> start) {
        projector = start;
    }

    /** The listener runs right after each input that is taken. */
    public void onInput(Runnable listener) {
        current.onInput(listener);
    }

    /** The listener runs whenever nothing more is waiting, and so many times a second. */
    public void onFlush(Runnable listener) {
        publisher.onFlush(listener);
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

    public void onDisconnect(Source client) {
        publisher.countClients(-1);
        runs.settleFor(client);
    }

    public Scene scene() {
        return current.scene();
    }

    public boolean hasQuit() {
        return hasQuit;
    }

    public boolean hasRefused() {
        return reporter.any();
    }
}
