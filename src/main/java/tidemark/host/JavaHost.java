package tidemark.host;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import tidemark.console.Console;
import tidemark.console.Host;
import tidemark.course.lesson.ScoreStore;
import tidemark.course.question.Quiz;
import tidemark.host.classroom.Classroom;
import tidemark.host.export.ExportCommand;
import tidemark.host.record.AnswerLog;
import tidemark.host.store.LocalFiles;
import tidemark.host.store.Notebook;
import tidemark.host.store.ResumeJournal;
import tidemark.host.store.SavedRun;
import tidemark.page.ClassBoard;
import tidemark.screen.Display;
import tidemark.screen.Options;
import tidemark.script.Line;
import tidemark.script.NamedFiles;
import tidemark.script.Source;
import tidemark.text.Json;
import tidemark.text.Message;
import tidemark.text.Refusal;

/** A console on this machine. It adds files, the journal, exports, the projector and the class to the core. */
public final class JavaHost implements Host {
    private final ScoreFile scores = new ScoreFile();
    private final Notebook notebook = new Notebook();
    private final ResumePoint resumePoint = new ResumePoint(notebook);
    private final List<Runnable> whenIdle = new ArrayList<>();
    private final @Nullable Ports ports;
    private final Console console;
    private @Nullable ResumeJournal journal;

    /** Made when it is first needed, which in a plain replay it never is. */
    private @Nullable Classroom classroom;

    /** A replay has no ports. */
    public JavaHost(Options options, Display display, @Nullable Ports ports) {
        this.ports = ports;
        this.console = new Console(options, display, this);
    }

    @Override
    public void run(Line.Call call, Runnable core) {
        switch (call.command()) {
            case SAVE -> SavedRun.save(call, console.current().run(), console.screen());
            case EXPORT -> export(call);
            case WEB -> web(call);
            case CLASS -> classroom().run(call);
            case JOIN -> throw new Refusal("joinAtPrompt");
            default -> core.run();
        }
    }

    private void export(Line.Call call) {
        new ExportCommand(
                        console.current().run(),
                        console.hasEarlierRuns(),
                        classroom().answers(),
                        console.screen())
                .run(call);
    }

    private void web(Line.Call call) {
        if (ports == null) {
            throw new Refusal("noWeb");
        }
        String address = ports.openProjector(call.text());
        console.screen().answer().say("console.web", address);
    }

    @Override
    public long newSeed() {
        return ThreadLocalRandom.current().nextLong();
    }

    @Override
    public NamedFiles files() {
        return new LocalFiles();
    }

    @Override
    public ScoreStore scores() {
        return scores;
    }

    @Override
    public boolean takes(Source source, String text) {
        return source.isClient() && classroom().lines().takes(source, text);
    }

    @Override
    public Quiz.Listener quizListener() {
        return classroom().quizListener();
    }

    @Override
    public void afterOwnLine() {
        if (classroom != null) {
            classroom.releaseEvents();
        }
    }

    @Override
    public void beforeOutput() {
        if (journal != null) {
            journal.write();
        }
    }

    @Override
    public void onIdle() {
        classroom().releaseEvents();
        classroom().showCount();
        Optional<Json> place =
                console.course().place().or(() -> classroom().isOpen() ? Optional.of(new Json()) : Optional.empty());
        resumePoint.note(place, !console.current().isEmpty());
        notebook.takeFailure().ifPresent(console::note);
        if (journal != null) {
            journal.write();
            journal.takeFailure().ifPresent(console::note);
        }
        whenIdle.forEach(Runnable::run);
    }

    @Override
    public Optional<String> status() {
        return classroom().count();
    }

    /** From now on, keeps the run, the answers and the scores in this folder. It may first resume the last console. */
    public void keepJournal(Path stateFolder, boolean resume) {
        LongSupplier clock = requireNonNull(console.screen().options().realClock());
        var opened = new ResumeJournal(stateFolder, console.current(), clock);
        scores.keepIn(stateFolder);
        if (resume) {
            Optional<Path> laterRun = opened.resume(notebook, console::resumeRun);
            classroom().resumeRecord();
            console.resumePlace(resumePoint.resume());
            classroom().resumeClass();
            laterRun.ifPresent(
                    run -> console.screen().answer().say("class.laterRun").paste("load " + run));
        } else {
            opened.keep(notebook);
        }
        opened.waitingClass()
                .ifPresent(code -> console.note(Message.of(resume ? "class.anotherLeftOpen" : "class.leftOpen", code)));
        console.current().listen(opened);
        journal = opened;
    }

    /** The work is done whenever nothing more is waiting, and so many times a second. */
    public void whenIdle(Runnable work) {
        whenIdle.add(work);
    }

    public void onConnect(Source client, Display display) {
        console.onConnect(client, display);
        classroom().lines().onConnect(client);
    }

    public void onDisconnect(Source client) {
        classroom().lines().onDisconnect(client);
        console.onDisconnect(client);
    }

    /** The projector's page is served on this port, and will be again after {@code --resume}. */
    public void onProjector(int port) {
        resumePoint.onProjector(port);
    }

    /** The port on which the console that was resumed served it, or 0. */
    public int lastProjectorPort() {
        return resumePoint.lastProjectorPort();
    }

    /** What the projector shows of the class, if one is open. */
    public Optional<ClassBoard> board() {
        return classroom().board(console.course().position());
    }

    public Classroom classroom() {
        if (classroom == null) {
            Quiz quiz = console.course().quiz();
            var log = new AnswerLog(notebook);
            classroom = new Classroom(console.current(), console.screen(), quiz, log, ports, console::input);
        }
        return classroom;
    }

    public Console console() {
        return console;
    }
}
