package tidemark.console;

import java.io.IOException;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tidemark.script.Command;
import tidemark.script.Lesson;
import tidemark.script.Line;
import tidemark.script.Message;
import tidemark.script.Refusal;
import tidemark.script.Samples;
import tidemark.script.ScriptFile;
import tidemark.view.Answer;
import tidemark.view.HelpView;
import tidemark.view.LessonPage;
import tidemark.view.Style;

/** The commands that list, start and steer lessons. */
final class LessonCommands {
    private final Options options;
    private final CurrentRun current;
    private final Screen screen;
    private final Function<Lesson, LessonPlayer> players;
    private @Nullable LessonPlayer player;

    LessonCommands(Options options, CurrentRun current, Screen screen, Function<Lesson, LessonPlayer> players) {
        this.options = options;
        this.current = current;
        this.screen = screen;
        this.players = players;
    }

    void run(Source source, Line.Call call) {
        if (player != null && player.reads(source)) {
            throw new Refusal("insideLesson", call.command().word());
        }
        if (call.command() == Command.LESSON) {
            lesson(call.text());
        } else if (player == null) {
            throw new Refusal("noLesson");
        } else if (call.command() == Command.NEXT) {
            player.next();
        } else if (call.command() == Command.BACK) {
            player.back();
        } else {
            player.play(call);
        }
    }

    private void lesson(String name) {
        if (name.isEmpty()) {
            Answer answer = screen.answer();
            HelpView.samples(answer, Samples.lessons());
            answer.say(Style.DIM, "lesson.listFooter");
            return;
        }
        if (name.matches("\\d+") && Samples.find(name).isEmpty()) {
            throw new Refusal("noSuchLesson", Samples.lessons().size());
        }
        try (ScriptFile file = UserFiles.open(name, options.encoding())) {
            player = players.apply(Lesson.read(file, current.context()));
            player.goTo(1);
        } catch (IOException unreadable) {
            throw new Refusal("read", name, UserFiles.cause(unreadable));
        }
    }

    /** Outside a lesson, questions are passed over. */
    void ask(Source source, Line.Call call) {
        if (player != null) {
            player.ask(source, call);
        }
    }

    /** An empty line at the prompt turns the page. */
    void onEnter() {
        if (player != null) {
            player.next();
        }
    }

    /** Someone has started another run. */
    void onNewRun(Source source) {
        if (player != null && !player.reads(source)) {
            close();
        }
    }

    private void close() {
        player = null;
        screen.note(Message.of("lesson.closed"), Style.DIM);
    }

    void pause() {
        if (player != null) {
            player.pause();
        }
    }

    /** Lets a playing lesson go on, and notices what has been done to its run. */
    void tick() {
        if (player != null && player.isUndone()) {
            close();
        }
        if (player != null && options.realClock() != null) {
            player.noteDetour();
            player.turnIfDue(options.realClock().getAsLong());
        }
    }

    boolean isPlaying() {
        return player != null && player.isPlaying();
    }

    Optional<LessonPage> page() {
        return Optional.ofNullable(player).map(LessonPlayer::page);
    }
}
