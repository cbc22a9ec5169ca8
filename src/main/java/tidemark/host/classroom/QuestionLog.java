package tidemark.host.classroom;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tidemark.course.question.Asked;
import tidemark.course.question.Quiz;
import tidemark.host.record.AnswerLog;
import tidemark.host.record.AnswerRecord;
import tidemark.host.record.ClassRecord;
import tidemark.host.record.QuestionRecord;
import tidemark.host.record.QuestionRecord.State;
import tidemark.host.record.Student;
import tidemark.run.Run;

/** Numbers the quiz's questions, writes into the record what becomes of each, and then tells the class. */
final class QuestionLog implements Quiz.Listener {
    private static final int WITHDRAWN_WATCHED = 10;

    private final AnswerLog log;
    private final Classroom classroom;

    /** The last few that were withdrawn. */
    private final Deque<NumberedQuestion> withdrawn = new ArrayDeque<>();

    private @Nullable NumberedQuestion open;

    QuestionLog(AnswerLog log, Classroom classroom) {
        this.log = log;
        this.classroom = classroom;
    }

    @Override
    public boolean hasClass() {
        return log.current().isClass();
    }

    /** One that was never closed, as before an undo, a restart or a change of language, keeps its number and answers. */
    @Override
    public Optional<String> onAsked(Asked asked) {
        QuestionRecord fresh = new NumberedQuestion(log.lastSerial() + 1, asked, false).asOpen();
        int serial = log.current().questions().stream()
                .filter(earlier -> earlier.isTakenUpBy(fresh))
                .findFirst()
                .orElse(fresh)
                .serial();
        boolean followsChange = false;
        if (open != null && open.serial() != serial) {
            followsChange = open.asked().origin().label().equals(asked.origin().label())
                    && open.asked().ask().equals(asked.ask());
            withdraw(followsChange);
        }
        var question = new NumberedQuestion(serial, asked, followsChange);
        open = question;
        log.put(fresh.numbered(serial));
        classroom.onAsked(question);
        return log.current().answerOf(Student.CONSOLE, serial).map(AnswerRecord::text);
    }

    @Override
    public void onAnswered(String answer) {
        log.put(List.of(requireNonNull(open).answer(Student.CONSOLE.identity(), answer)));
    }

    /** The answers that were given meanwhile can now be marked. */
    @Override
    public void onInputKnown(Asked asked) {
        var question = new NumberedQuestion(requireNonNull(open).serial(), asked, false);
        open = question;
        log.put(log.current().allAnswersTo(question.serial()).stream()
                .map(given -> question.answer(given.identity(), given.text()))
                .toList());
        log.put(question.asOpen());
    }

    @Override
    public void onClosed() {
        if (requireNonNull(open).asked().question().isEmpty()) {
            classroom.onWithdrawn(end(State.WITHDRAWN));
        } else {
            classroom.onClosed(end(isRepeat() ? State.REPEATED : State.CLOSED));
        }
    }

    @Override
    public void onWithdrawn() {
        withdraw(false);
    }

    private void withdraw(boolean isPutAfresh) {
        withdrawn.push(requireNonNull(open));
        if (withdrawn.size() > WITHDRAWN_WATCHED) {
            withdrawn.removeLast();
        }
        NumberedQuestion ended = end(State.WITHDRAWN);
        if (isPutAfresh) {
            classroom.onRunChanged(ended);
        } else {
            classroom.onWithdrawn(ended);
        }
    }

    private NumberedQuestion end(State state) {
        NumberedQuestion ended = requireNonNull(open);
        open = null;
        log.put(log.current().question(ended.serial()).orElseThrow().in(state));
        return ended;
    }

    /** A withdrawn question whose input has been run has shown its answer, and can no longer count. */
    @Override
    public void onKeptUp(Run run) {
        for (NumberedQuestion question : List.copyOf(withdrawn)) {
            if (question.asked().isGivenAwayBy(run)) {
                withdrawn.remove(question);
                log.current()
                        .question(question.serial())
                        .filter(record -> record.state() == State.WITHDRAWN)
                        .ifPresent(record -> log.put(record.in(State.REVEALED)));
            }
        }
    }

    /** Whether the open question has been closed before, so that its answer is known. */
    boolean isRepeat() {
        ClassRecord record = log.current();
        return open().flatMap(question -> record.question(question.serial()))
                .filter(record::hasSeen)
                .isPresent();
    }

    /** Takes in the answers of an earlier console. Its open question is open again only when it is put again. */
    void resume() {
        log.load();
        List.copyOf(log.current().questions()).stream()
                .filter(question -> question.state() == State.OPEN)
                .forEach(question -> log.put(question.in(State.WITHDRAWN)));
    }

    Optional<NumberedQuestion> open() {
        return Optional.ofNullable(open);
    }
}
