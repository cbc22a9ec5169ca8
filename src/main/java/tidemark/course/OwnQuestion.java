package tidemark.course;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import tidemark.course.question.Ask;
import tidemark.course.question.Asked;
import tidemark.course.question.Origin;
import tidemark.course.question.QuestionKind;
import tidemark.course.question.Quiz;
import tidemark.engine.Input;
import tidemark.page.LessonPage;
import tidemark.run.Bookmark;
import tidemark.run.CurrentRun;
import tidemark.screen.Screen;
import tidemark.script.Source;
import tidemark.text.Style;

/** A question that the teacher puts with {@code ask}, outside any script. The next input closes it. */
final class OwnQuestion {
    private final CurrentRun current;
    private final Screen screen;
    private final Quiz quiz;
    private final Bookmark closedAt;
    private String text = "";

    /** A lesson's or a round's, which is put again afterwards. */
    private @Nullable Asked interrupted;

    private String feedback = "";

    OwnQuestion(CurrentRun current, Screen screen, Quiz quiz) {
        this.current = current;
        this.screen = screen;
        this.quiz = quiz;
        this.closedAt = new Bookmark(current);
    }

    Ask parse(String words) {
        Ask any = Ask.of(QuestionKind.FIRES);
        return Ask.parse(
                words, rest -> any.before(List.of(rest)).in(current.replay()).next() != null);
    }

    /** Returns whether it has an answer, or will have. */
    boolean open(String words) {
        Ask ask = parse(words);
        Asked other = isOpen() ? interrupted : quiz.asked().orElse(null);
        var origin = Origin.withoutNarration(labelOf(words), messages -> messages.say("question.title"));
        if (!quiz.open(origin, ask)) {
            Optional.ofNullable(other).ifPresent(each -> quiz.open(each.origin(), each.ask()));
            return false;
        }
        interrupted = other;
        text = words;
        if (ask.mayBeMisread()) {
            screen.answer().say(Style.WARN, "question.takenForYesOrNo");
        }
        quiz.show();
        return true;
    }

    private static String labelOf(String words) {
        return ("ask " + words).strip();
    }

    boolean isOpen() {
        return quiz.asked()
                .filter(asked -> asked.origin().label().equals(labelOf(text)))
                .isPresent();
    }

    /** Enter. If the question has named its input, that is run. */
    void goOn(Source source, BiConsumer<Source, String> runner) {
        if (quiz.needsInput()) {
            if (source.isTyped()) {
                screen.answer().say(Style.DIM, "question.needsInput");
            }
            return;
        }
        List<String> lines = quiz.asked().orElseThrow().ask().nextLines();
        Quiz.Outcome outcome = quiz.close();
        lines.forEach(line -> runner.accept(source, line));
        reveal(outcome);
    }

    /** A question that has named another input than this one stays open. */
    void onInput() {
        Input named = quiz.asked().orElseThrow().situation().next();
        if (named == null || named.equals(current.run().journal().input(current.size() - 1))) {
            quiz.takeLastInput();
            reveal(quiz.close());
        }
    }

    private void reveal(Quiz.Outcome outcome) {
        feedback = quiz.reveal(outcome);
        closedAt.mark();
        if (interrupted != null && quiz.open(interrupted.origin(), interrupted.ask())) {
            quiz.show();
        }
        interrupted = null;
    }

    /** The page that it has interrupted has its answer, for as long as the run stays as it is. */
    LessonPage afterwards(LessonPage page) {
        return feedback.isEmpty() || !closedAt.isUnchanged() ? page : page.afterAnswer(feedback);
    }

    /** What followed {@code ask}, if that question is open. */
    Optional<String> words() {
        return isOpen() ? Optional.of(text) : Optional.empty();
    }
}
