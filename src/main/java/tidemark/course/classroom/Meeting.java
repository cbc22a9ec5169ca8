package tidemark.course.classroom;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import tidemark.course.question.AnswerLog;
import tidemark.course.question.Asked;
import tidemark.course.question.Quiz;
import tidemark.text.Messages;
import tidemark.text.Refusal;

/** One class, from {@code class} to {@code class off}: its students, and what they may do and see. */
final class Meeting {
    /** Enough to change one's mind many times. It starts over with each question. */
    private static final int LINES_IN_TEN_SECONDS = 30;

    final Roster roster;
    final Venue.Doors doors;
    final RateLimit lines;
    boolean takesEvents;

    /** Of the last question that the teacher went on from. */
    @Nullable
    Results results;

    private final Quiz quiz;
    private final AnswerLog log;

    Meeting(Roster roster, Venue.Doors doors, Quiz quiz, AnswerLog log, LongSupplier clock) {
        this.roster = roster;
        this.doors = doors;
        this.quiz = quiz;
        this.log = log;
        this.lines = new RateLimit(LINES_IN_TEN_SECONDS, Duration.ofSeconds(10), clock);
    }

    Roster.Student join(String address, String code, String name) {
        int lastClosed = asked().map(asked -> asked.serial() - 1).orElse(log.lastSerial());
        return roster.join(address, code, name, lastClosed);
    }

    Optional<Asked> asked() {
        return quiz.asked();
    }

    /** Takes an answer, and returns the receipt, which says nothing of whether it is right. */
    String answer(Roster.Student student, String text, Messages messages) {
        Asked asked = quiz.asked().orElseThrow(() -> new Refusal("noQuestionYet"));
        if (!asked.canRead(text)) {
            throw asked.unreadable(messages);
        }
        boolean isKept = log.put(asked, student.name(), text);
        String taken = answerOf(student).orElse("");
        return messages.say(isKept ? "class.taken" : "class.takenNotKept", taken);
    }

    Optional<String> answerOf(Roster.Student student) {
        return asked().flatMap(asked -> log.answerTo(asked, student.name()));
    }

    /** By name, of those who are in the class. */
    Map<String, String> answersTo(Asked asked) {
        var answers = new HashMap<String, String>();
        for (Roster.Student student : roster.students()) {
            log.answerTo(asked, student.name()).ifPresent(answer -> answers.put(student.name(), answer));
        }
        return answers;
    }

    /** "23 of 30", or between questions how many have joined. */
    String count(Messages messages) {
        int students = roster.students().size();
        return quiz.asked()
                .map(asked -> messages.say("class.count", answersTo(asked).size(), students))
                .orElseGet(() -> messages.say("class.joined", students));
    }
}
