package tidemark.course.lesson;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tidemark.answer.Answer;
import tidemark.course.question.Activity;
import tidemark.course.question.Ask;
import tidemark.course.question.Asked;
import tidemark.course.question.Origin;
import tidemark.course.question.Quiz;
import tidemark.course.question.Score;
import tidemark.edit.SetCommands;
import tidemark.page.LessonPage;
import tidemark.run.Bookmark;
import tidemark.run.CurrentRun;
import tidemark.run.Run;
import tidemark.run.RunClock;
import tidemark.run.RunListener;
import tidemark.screen.Screen;
import tidemark.script.Line;
import tidemark.script.Samples;
import tidemark.script.Source;
import tidemark.text.Json;
import tidemark.text.Style;
import tidemark.text.Text;

/** Turns the pages of a lesson. Between two pages the run is the teacher's to play with. */
public final class LessonPlayer implements Activity {
    /** What any lesson is played on. The bookmark is at the run as the script left it, and the runner runs one line. */
    record Stage(
            CurrentRun current,
            Bookmark scripted,
            Screen screen,
            Narrator narrator,
            SetCommands sets,
            Quiz quiz,
            LessonScores scores,
            BiConsumer<Source, String> runner) {}

    private final CurrentRun current;
    private final Screen screen;
    private final Quiz quiz;
    private final Stage stage;
    private final Lesson lesson;
    private final Score score;
    private final long actionBefore;
    private final PageRunner script;
    private LessonPage page;
    private Origin origin;

    private @Nullable String teachersWords;
    private boolean wasInterrupted;
    private boolean hasLeftScript;
    private boolean saidDetour;
    private @Nullable Pace pace;

    LessonPlayer(Stage stage, Lesson lesson, Score score) {
        this.stage = stage;
        this.current = stage.current();
        this.screen = stage.screen();
        this.quiz = stage.quiz();
        this.lesson = lesson;
        this.score = score;
        this.actionBefore = current.lastAction();
        this.script = new PageRunner(stage, lesson);
        this.page = new LessonPage("", 0, lesson.pages().size(), "", List.of());
        this.origin = Origin.withoutNarration(lesson.fileName(), messages -> "");
    }

    /** Starts afresh and goes to a page. Those before it are run unseen, so nothing that was tried meanwhile is left. */
    void goTo(int number, RunListener.Cause cause) {
        current.asOneAction(() -> {
            stage.sets().reset(cause, RunClock.SCRIPT_START);
            hasLeftScript = false;
            screen.outputs()
                    .muted(() -> IntStream.range(1, number).forEach(before -> script.run(before, hasInput -> {})));
            if (number > 1) {
                screen.glimpse();
            }
            turnTo(number, hasInput -> "");
        });
        saidDetour = false;
    }

    @Override
    public void next() {
        quiz.keepUp();
        if (page.number() == page.pages()) {
            pace = null;
            quiz.reveal(closeQuestion());
            end();
        } else if (wasInterrupted || !stage.scripted().stands()) {
            // What was added or set goes along. But if the script's own lines were undone or cut short, it starts over.
            quiz.reveal(closeQuestion());
            retake(page.number() + 1);
        } else {
            hasLeftScript = isDetour();
            Quiz.Outcome known = quiz.needsInput() ? null : closeQuestion();
            turnTo(page.number() + 1, hasInput -> {
                if (hasInput) {
                    quiz.takeLastInput();
                }
                return quiz.reveal(known != null ? known : closeQuestion());
            });
        }
    }

    private Quiz.Outcome closeQuestion() {
        boolean isScripted = quiz.asked().filter(this::isScripted).isPresent();
        Quiz.Outcome outcome = quiz.close();
        if (isScripted) {
            score.add(page.number(), outcome);
        }
        return outcome;
    }

    private boolean isScripted(Asked asked) {
        return script.asked().filter(asked.ask()::equals).isPresent();
    }

    /** After a detour, the first step back is onto the script. */
    @Override
    public void back() {
        retake(isDetour() ? page.number() : Math.max(1, page.number() - 1));
    }

    /** Unless that would undo what the teacher has done. */
    @Override
    public void repeat() {
        if (!isDetour()) {
            retake(page.number());
        }
    }

    private void retake(int number) {
        goTo(number, RunListener.Cause.RESTART);
    }

    /** {@code reveal} gives the answer to the last page's question, and is told whether this page's input has come. */
    private void turnTo(int number, Function<Boolean, String> reveal) {
        String title = lesson.title(screen.messages().isChinese());
        String remark = number == 1
                ? Text.clip(title, 66)
                : hasLeftScript ? screen.wording().say("lesson.offScript") : "";
        String position = number + "/" + page.pages();
        screen.heading(position + (remark.isEmpty() ? "" : "  " + remark), number == 1 ? Style.BOLD : Style.DIM);
        var answer = new StringBuilder();
        wasInterrupted = true;
        Narrator.Narration said =
                stage.narrator().during(() -> script.run(number, hasInput -> answer.append(reveal.apply(hasInput))));
        wasInterrupted = false;
        page = new LessonPage(title, number, page.pages(), answer.toString(), said.in(screen.messages()));
        origin = originOf(page, said);
        stage.scripted().mark();
        if (script.asked().filter(this::pose).isEmpty()) {
            quiz.withdraw();
        }
        if (!hasLeftScript) {
            script.check(quiz.asked().flatMap(Asked::question));
        }
        if (number == page.pages() && quiz.asked().isEmpty()) {
            end();
        } else if (number == 1) {
            screen.narration().say(Style.DIM, "lesson.keys");
        }
    }

    private Origin originOf(LessonPage turned, Narrator.Narration said) {
        Run narrated = current.run();
        return new Origin(
                lesson.fileName() + " page " + turned.number(),
                messages -> turned.position() + " " + lesson.title(messages.isChinese()),
                (run, messages) -> run.hasSameInputsAs(narrated) ? said.in(messages) : List.of());
    }

    /** An {@code ask} or {@code ask.zh} line of the script's. */
    public void ask(Line.Call call) {
        script.ask(call);
    }

    /** A question of the teacher's own, about the script's next input. */
    public boolean askAboutNext(Ask own, String words) {
        teachersWords = words;
        return pose(own.before(lesson.openingAfter(page.number())));
    }

    /** Those of that question, while it is open. */
    public Optional<String> teachersWords() {
        return quiz.asked().filter(asked -> !isScripted(asked)).map(asked -> teachersWords);
    }

    private boolean pose(Ask question) {
        boolean isOpen = quiz.open(origin, question);
        if (isOpen) {
            quiz.show();
        }
        return isOpen;
    }

    private void end() {
        stage.scores().add(lesson, score);
        Answer out = screen.narration();
        if (score.answered() > 0) {
            out.say(Style.BOLD, "question.score", score.right(), lesson.questions());
        }
        Optional<String> next =
                stage.scores().files().lessonAfter(lesson.name()).map(Samples::shortName);
        next.ifPresentOrElse(
                name -> out.say(Style.DIM, "lesson.endNext", name), () -> out.say(Style.DIM, "lesson.end"));
    }

    void play(Line.Call call) {
        pace = new Pace(call.text().isEmpty() ? "1" : call.text());
        while (screen.options().isReplay() && pace != null) {
            turn(pace, 0);
        }
    }

    /** Says once how to get back, when the run has left the script, and lets a playing lesson go on. */
    void tick(long now) {
        if (isDetour() && !saidDetour) {
            screen.answer().say(Style.DIM, "lesson.detour");
        }
        saidDetour = isDetour();
        if (pace != null && pace.isDue(now)) {
            turn(pace, now);
        }
    }

    private void turn(Pace playing, long now) {
        next();
        playing.onTurned(page().with(quiz.card()), now);
        pace = page.number() == page.pages() && quiz.asked().isEmpty() ? null : playing;
    }

    public String name() {
        return lesson.name();
    }

    public void pause() {
        pace = null;
    }

    public boolean isPlaying() {
        return pace != null;
    }

    private boolean isDetour() {
        return hasLeftScript || !stage.scripted().isUnchanged();
    }

    /** Whether {@code undo} has gone back to before the lesson. */
    boolean isUndone() {
        return current.lastAction() <= actionBefore;
    }

    PageRunner script() {
        return script;
    }

    /** What was said of the run no longer holds once that has been changed. */
    @Override
    public LessonPage page() {
        boolean holds = stage.scripted().isUnchanged();
        List<String> narration =
                holds ? page.narration() : List.of(screen.wording().say("lesson.detour"));
        return new LessonPage(page.title(), page.number(), page.pages(), holds ? page.answer() : "", narration);
    }

    @Override
    public Json place() {
        return Json.of("lesson", lesson.name())
                .and("page", page.number())
                .and("score", score.toString())
                .and("lastAnswer", page.answer());
    }

    /** After a restart, the page has the answer again that it had. */
    void afterAnswer(String answer) {
        page = page.afterAnswer(answer);
    }
}
