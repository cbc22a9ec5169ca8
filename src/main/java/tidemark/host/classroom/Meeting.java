package tidemark.host.classroom;

import java.time.Duration;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import tidemark.answer.Answer;
import tidemark.course.question.Asked;
import tidemark.host.record.AnswerLog;
import tidemark.host.record.AnswerRecord;
import tidemark.host.record.ClassRecord;
import tidemark.host.record.Student;
import tidemark.text.Message;
import tidemark.text.Messages;
import tidemark.text.Refusal;
import tidemark.text.Style;

/** A class while it is open: what its students may do, and what they are shown of the record. */
final class Meeting {
    /** Enough to change one's mind many times. It starts over with each question. */
    private static final int LINES_IN_TEN_SECONDS = 30;

    final ClassRecord record;
    final Admission admission;
    final Enrolment enrolment;
    final RateLimit lines;
    Venue.Doors doors;
    boolean takesEvents;

    /** Of the last question that was closed. */
    @Nullable
    Results results;

    /** The questions that have been withdrawn since then, and not put again, by serial. */
    final NavigableMap<Integer, NumberedQuestion> withdrawn = new TreeMap<>();

    private final QuestionLog questions;
    private final AnswerLog log;

    Meeting(Venue.Doors doors, QuestionLog questions, AnswerLog log, LongSupplier clock) {
        this.record = log.current();
        this.admission = new Admission(log, clock);
        this.enrolment = new Enrolment(log);
        this.doors = doors;
        this.questions = questions;
        this.log = log;
        this.lines = new RateLimit(LINES_IN_TEN_SECONDS, Duration.ofSeconds(10), clock);
    }

    /** Says how to get in. {@code trusted} counts the connections that keep their rights. */
    void invite(Answer answer, int trusted) {
        answer.say(Style.BOLD, "class.open", count(answer.wording().messages()));
        answer.say("class.byPhone").paste("  " + doors.page());
        if (doors.linePort() > 0) {
            answer.say("class.byLine")
                    .paste("  nc " + doors.host() + " " + doors.linePort())
                    .paste("  java -jar tidemark.jar send --to " + doors.host() + ":" + doors.linePort());
        }
        answer.say("class.thenType").paste("  " + joinLine());
        enrolment.describe(answer);
        answer.say(Style.DIM, "class.hints");
        if (doors.linePort() > 0) {
            answer.say(Style.DIM, "class.rights", trusted);
        }
        if (doors.isLoopback()) {
            answer.say(Style.WARN, "class.loopback");
        }
    }

    Student join(String address, String code, String name) {
        return admission.join(address, code, name, results == null ? 0 : results.serial());
    }

    /** Works the last tally out again, after a change in who is in the class. */
    void recount() {
        if (results != null) {
            results = new Results(results.numbered(), record);
        }
    }

    /** Unless they have been removed. */
    Optional<Student> withKey(String key) {
        return record.withKey(key).filter(student -> !student.isRemoved());
    }

    Optional<Asked> asked() {
        return question().map(NumberedQuestion::asked);
    }

    Optional<NumberedQuestion> question() {
        return questions.open();
    }

    /** What a student must know about the open question, besides the question. */
    Optional<Message> noticeFor(Student student) {
        return notice(serial -> !answerOf(student, serial).isEmpty());
    }

    /** Likewise for the whole room, until its first answer. */
    Optional<Message> notice() {
        return notice(serial -> !record.studentsAnswersTo(serial).isEmpty());
    }

    private Optional<Message> notice(IntPredicate isAnswered) {
        if (questions.isRepeat()) {
            return Optional.of(Message.of("class.repeat"));
        }
        return question()
                .filter(open -> open.followsChange() && !isAnswered.test(open.serial()))
                .map(open -> Message.of("class.changed"));
    }

    /** Takes an answer, and returns the receipt, which says nothing of whether it is right. */
    String answer(Student student, String text, Messages messages) {
        NumberedQuestion question = question().orElseThrow(() -> new Refusal("noQuestionYet"));
        if (!question.asked().canRead(text)) {
            throw question.asked().unreadable(text, messages);
        }
        AnswerRecord answer = question.answer(student.identity(), text);
        return messages.say(log.put(List.of(answer)) ? "class.taken" : "class.takenNotKept", answer.text());
    }

    /** Empty if they gave none. */
    String answerOf(Student student, int serial) {
        return record.answerOf(student, serial).map(AnswerRecord::text).orElse("");
    }

    /** To the open question. Empty if there is none, or they gave none. */
    String standingAnswerOf(Student student) {
        return question().map(open -> answerOf(student, open.serial())).orElse("");
    }

    /** "23 of 30", or between questions how many have joined. */
    String count(Messages messages) {
        int students = record.students().size();
        return question()
                .map(question -> messages.say(
                        "class.count",
                        record.studentsAnswersTo(question.serial()).size(),
                        students))
                .orElseGet(() -> messages.say("class.joined", students));
    }

    String joinLine() {
        return "join " + record.opening().code() + " NAME";
    }
}
