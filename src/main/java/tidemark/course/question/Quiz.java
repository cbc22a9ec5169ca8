package tidemark.course.question;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tidemark.host.record.AnswerLog;
import tidemark.host.record.ClassRecord;
import tidemark.host.record.QuestionRecord;
import tidemark.host.record.QuestionRecord.State;
import tidemark.host.record.Student;
import tidemark.run.Bookmark;
import tidemark.run.CurrentRun;
import tidemark.screen.Screen;
import tidemark.text.Refusal;
import tidemark.text.Style;

/** The one question that is open, whoever has put it: a lesson, practice, or the teacher. */
public final class Quiz {

    /** Those who are asked besides the one at the prompt. */
    public interface Audience {
        void onAsked(Asked asked);

        /** No more answers are taken. The record says how it ended. */
        void onEnded(Asked asked);
    }

    /** How a question ended, and what the one at the prompt had answered. */
    public record Outcome(Optional<Question> question, Optional<Question.Mark> mark) {}

    private static final int WITHDRAWN_WATCHED = 10;

    private final CurrentRun current;
    private final Screen screen;
    private final AnswerLog log;
    private final Bookmark posed;

    /** The last few that were withdrawn. */
    private final Deque<Asked> withdrawn = new ArrayDeque<>();

    private Optional<Audience> audience = Optional.empty();
    private @Nullable Asked open;

    public Quiz(CurrentRun current, Screen screen, AnswerLog log) {
        this.current = current;
        this.screen = screen;
        this.log = log;
        this.posed = new Bookmark(current);
    }

    public void putTo(Audience others) {
        audience = Optional.of(others);
    }

    /** Opens a question about the run as it stands, and returns whether it has an answer, or will have. */
    public boolean open(String label, Ask ask) {
        Situation situation = ask.in(current.replay());
        Optional<Question> question = Question.of(ask, situation);
        if (question.isEmpty() && (situation.next() != null || !ask.kind().isAboutNextInput())) {
            withdraw();
            return false;
        }
        // One that was never closed, as before an undo, a restart or a change of language, has the answers that it had.
        QuestionRecord fresh = new Asked(log.lastSerial() + 1, label, ask, situation, question).record(State.OPEN);
        int serial = log.current().questions().stream()
                .filter(earlier -> earlier.isTakenUpBy(fresh))
                .findFirst()
                .orElse(fresh)
                .serial();
        if (open != null && open.serial() != serial) {
            withdraw();
        }
        var asked = new Asked(serial, label, ask, situation, question);
        open = asked;
        posed.mark();
        log.put(fresh.numbered(serial));
        audience.ifPresent(others -> others.onAsked(asked));
        return true;
    }

    /** Withdraws the question, makes a change of audience, and puts it to the new one. */
    public void putAgainAfter(Runnable change) {
        Asked asked = open;
        withdraw();
        change.run();
        if (asked != null) {
            open(asked.label(), asked.ask());
        }
    }

    /** Prints the open question, with what an answer looks like. */
    public void show() {
        screen.endBlock();
        asked().ifPresent(asked -> asked.ask().print(asked.situation(), screen.narration(), Style.WARN));
    }

    /** Empty if none is open. */
    public String words() {
        return open == null ? "" : open.ask().withForm(open.situation(), screen.messages());
    }

    /** Answers were to the run as it was. If that has changed, the question is put afresh. */
    public void keepUp() {
        if (open != null && !posed.isUnchanged()) {
            posed.mark();
            if (!open.situation().run().hasSameInputsAs(current.run())) {
                open(open.label(), open.ask());
            }
        }
        noticeAnswersOnShow();
    }

    /** Takes the answer of the one at the prompt. One that cannot be read costs no try. */
    public void answer(String text) {
        keepUp();
        if (open == null) {
            throw new Refusal("noQuestion");
        }
        if (!open.canRead(text)) {
            throw open.unreadable(screen.messages());
        }
        log.put(List.of(open.answer(Student.CONSOLE.identity(), text)));
    }

    /** Whether the question waits to hear what the next input is. */
    public boolean needsInput() {
        return open != null && open.question().isEmpty();
    }

    /** The run's last input is the one that the question was about. */
    public void takeLastInput() {
        if (open != null && open.question().isEmpty() && !current.isEmpty()) {
            Situation situation = Situation.beforeLastOf(current.run());
            Optional<Question> question = Question.of(open.ask(), situation);
            var asked = new Asked(open.serial(), open.label(), open.ask(), situation, question);
            open = asked;
            log.put(log.current().allAnswersTo(asked.serial()).stream()
                    .map(given -> asked.answer(given.identity(), given.text()))
                    .toList());
            log.put(asked.record(State.OPEN));
        }
    }

    /** Closes the question, and tells the one at the prompt how their answer did, if they gave one. */
    public Outcome close() {
        Asked asked = open;
        if (asked == null) {
            return new Outcome(Optional.empty(), Optional.empty());
        }
        Optional<Question.Mark> mark = log.current()
                .answerOf(Student.CONSOLE, asked.serial())
                .flatMap(own -> asked.question().flatMap(question -> question.mark(own.text())));
        var outcome = new Outcome(asked.question(), mark);
        mark.ifPresent(own -> screen.answer().prose(feedback(outcome), own.isRight() ? Style.GOOD : Style.WARN, 0));
        if (asked.question().isEmpty()) {
            screen.answer().say(Style.DIM, "question.unanswerable");
        }
        end(asked, asked.question().isEmpty() ? State.WITHDRAWN : isRepeat() ? State.REPEATED : State.CLOSED);
        return outcome;
    }

    /** Gives the answer and its working, unless that has been said to someone who answered. Returns what was said. */
    public String reveal(Outcome outcome) {
        String text = feedback(outcome);
        if (outcome.mark().isEmpty() && !text.isEmpty()) {
            screen.narration().prose(text, Style.CODE, 0);
            screen.endBlock();
        }
        return text;
    }

    private String feedback(Outcome outcome) {
        return outcome.question()
                .map(question -> new Feedback(question, screen.messages()))
                .map(feedback -> outcome.mark().map(feedback::on).orElseGet(feedback::reveal))
                .orElse("");
    }

    public void withdraw() {
        if (open != null) {
            withdrawn.push(open);
            if (withdrawn.size() > WITHDRAWN_WATCHED) {
                withdrawn.removeLast();
            }
            end(open, State.WITHDRAWN);
        }
    }

    /** A withdrawn question whose input has been run can no longer count. */
    private void noticeAnswersOnShow() {
        for (Asked asked : List.copyOf(withdrawn)) {
            Situation situation = asked.situation();
            if (situation.next() != null
                    && current.size() == situation.run().size() + 1
                    && situation.whole().hasSameInputsAs(current.run())) {
                withdrawn.remove(asked);
                log.current()
                        .question(asked.serial())
                        .filter(question -> question.state() == State.WITHDRAWN)
                        .ifPresent(question -> log.put(question.in(State.REVEALED)));
            }
        }
    }

    private void end(Asked asked, State state) {
        open = null;
        log.put(log.current().question(asked.serial()).orElseThrow().in(state));
        audience.ifPresent(others -> others.onEnded(asked));
    }

    /** Whether the open question has been closed before, so that its answer is known. */
    public boolean isRepeat() {
        ClassRecord record = log.current();
        return asked().flatMap(asked -> record.question(asked.serial()))
                .filter(record::hasSeen)
                .isPresent();
    }

    /** Takes in the answers of an earlier console. Its open question is open again only when it is put again. */
    public void resume() {
        log.load();
        List.copyOf(log.current().questions()).stream()
                .filter(question -> question.state() == State.OPEN)
                .forEach(question -> log.put(question.in(State.WITHDRAWN)));
    }

    public Optional<Asked> asked() {
        return Optional.ofNullable(open);
    }
}
