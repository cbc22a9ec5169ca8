package tidemark.course.lesson;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import tidemark.course.question.Quiz;
import tidemark.course.question.Score;
import tidemark.data.JsonRow;
import tidemark.data.ReadContext;
import tidemark.edit.SetCommands;
import tidemark.engine.Settings;
import tidemark.run.Bookmark;
import tidemark.run.CurrentRun;
import tidemark.run.RunClock;
import tidemark.run.RunListener;
import tidemark.screen.Screen;
import tidemark.script.Command;
import tidemark.script.Line;
import tidemark.script.NamedFiles;
import tidemark.script.Samples;
import tidemark.script.ScriptFile;
import tidemark.script.Source;
import tidemark.text.Refusal;
import tidemark.text.Style;

/** The commands that list, start and steer lessons. */
public final class LessonCommands implements RunListener {

    private final CurrentRun current;
    private final Screen screen;
    private final NamedFiles files;
    private final LessonPlayer.Stage stage;
    private @Nullable LessonPlayer player;
    private boolean isUndone;

    /** {@code runner} runs one line of a script. */
    public LessonCommands(
            CurrentRun current,
            Screen screen,
            Narrator narrator,
            SetCommands sets,
            Quiz quiz,
            NamedFiles files,
            ScoreStore scores,
            BiConsumer<Source, String> runner) {
        this.current = current;
        this.screen = screen;
        this.files = files;
        this.stage = new LessonPlayer.Stage(
                current, new Bookmark(current), screen, narrator, sets, quiz, new LessonScores(scores, files), runner);
        current.listenToAllButInputs(this);
    }

    public void run(Line.Call call) {
        if (call.command() != Command.LESSON) {
            player().orElseThrow(() -> new Refusal("noLesson")).play(call);
        } else if (call.text().isEmpty()) {
            stage.scores().list(screen.answer());
        } else {
            open(call.text());
        }
    }

    public void open(String name) {
        openAt(name, 1);
    }

    public void openAt(String name, int page) {
        if (name.matches("\\d+") && Samples.find(name).isEmpty()) {
            throw new Refusal("noSuchLesson", Samples.lessons().size());
        }
        start(name, page, new Score());
    }

    private void start(String name, int page, Score score) {
        try (ScriptFile file = files.open(name, screen.options().encoding())) {
            Lesson lesson = Lesson.read(file, current.context());
            stage.quiz().withdraw();
            player = new LessonPlayer(stage, lesson, stage.scores().store().countOn(lesson.name(), score));
            isUndone = false;
            player.goTo(Math.max(1, Math.min(page, lesson.pages().size())), Cause.NEW_RUN);
        } catch (IOException unreadable) {
            throw files.unreadable(name, unreadable);
        }
    }

    /** How many of a lesson's pages ask something. */
    public static long questionsIn(String name, NamedFiles files) {
        try (ScriptFile file = files.open(name, UTF_8)) {
            return Lesson.read(file, ReadContext.of(Settings.DEFAULTS, RunClock.SCRIPT_START))
                    .questions();
        } catch (IOException unreadable) {
            throw files.unreadable(name, unreadable);
        }
    }

    public void resume(JsonRow place) {
        start(place.text("lesson"), place.number("page"), Score.parse(place.text("score")));
        player().ifPresent(resumed -> resumed.afterAnswer(place.text("lastAnswer")));
    }

    /** Whether these are the open lesson's own lines. */
    public boolean reads(Source source) {
        return player != null && player.script().reads(source);
    }

    public Optional<LessonPlayer> player() {
        return Optional.ofNullable(player);
    }

    public boolean isRunningALine() {
        return player != null && player.script().isRunningALine();
    }

    public boolean isOpen() {
        return player != null;
    }

    /** Someone has started another run. */
    public void onNewRun() {
        if (isOpen() && !isRunningALine()) {
            close();
        }
    }

    @Override
    public void onReplaced(Replacement replacement) {
        if (player != null && replacement.cause() == Cause.UNDO) {
            isUndone = player.isUndone();
        }
    }

    private void close() {
        player = null;
        stage.quiz().withdraw();
        screen.note(Style.DIM, "lesson.closed");
    }

    /** Lets a playing lesson go on, and notices what has been done to its run. */
    public void tick() {
        if (player != null && isUndone) {
            close();
        }
        LongSupplier clock = screen.options().realClock();
        if (player != null && clock != null) {
            player.tick(clock.getAsLong());
        }
    }
}
