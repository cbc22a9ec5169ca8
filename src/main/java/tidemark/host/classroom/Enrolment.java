package tidemark.host.classroom;

import java.util.List;
import tidemark.answer.Answer;
import tidemark.host.record.AnswerLog;
import tidemark.host.record.AnswerRecord;
import tidemark.host.record.ClassRecord;
import tidemark.host.record.Person;
import tidemark.host.record.Roster;
import tidemark.host.record.Student;
import tidemark.text.Refusal;
import tidemark.text.Spaces;
import tidemark.text.Style;

/** The teacher's say in who is who in an open class: its roster, {@code match}, {@code readmit} and {@code remove}. */
final class Enrolment {
    private final AnswerLog log;
    private final ClassRecord record;

    Enrolment(AnswerLog log) {
        this.log = log;
        this.record = log.current();
    }

    /** Those who have joined already take their entries, if they have any. An empty roster lets anybody in. */
    void take(Roster roster) {
        log.put(roster);
        for (Student student : record.students()) {
            roster.find(student.person())
                    .filter(entry -> record.placeOf(entry).isEmpty())
                    .ifPresent(entry -> log.put(student.as(entry)));
        }
    }

    /** Says who may join, and who is in the class without an entry. */
    void describe(Answer answer) {
        if (record.roster().isEmpty()) {
            answer.say("class.noRoster");
            return;
        }
        answer.say("class.enrolled", record.roster().people().size());
        List<String> strangers = record.strangers().stream()
                .map(student -> student.person().toString())
                .toList();
        if (!strangers.isEmpty()) {
            answer.say(
                    Style.WARN, "class.strangers", answer.wording().messages().list(strangers.stream()));
        }
    }

    /** Whom the teacher means. */
    Student called(String typed) {
        List<Student> meant = record.called(typed);
        if (meant.size() != 1) {
            throw new Refusal(meant.isEmpty() ? "noStudent" : "twoStudents", typed);
        }
        return meant.get(0);
    }

    void readmit(Student student, Answer answer) {
        log.put(student.withKey(""));
        answer.say("class.readmitted", record.nameOf(student));
    }

    void remove(Student student, Answer answer) {
        log.put(student.removed());
        answer.say("class.removed", record.nameOf(student));
    }

    /** {@code NAME = ID} says which entry on the roster someone in the class is. */
    void match(String typed, Answer answer) {
        String text = Spaces.plain(typed);
        int equals = text.lastIndexOf('=');
        if (equals <= 0 || equals == text.length() - 1) {
            throw new Refusal("matchForm");
        }
        Student student = called(Spaces.strip(text.substring(0, equals)));
        Person entry = entryCalled(Spaces.strip(text.substring(equals + 1)));
        Student own = record.placeOf(entry).orElse(student);
        if (own.equals(student)) {
            log.put(student.as(entry));
            answer.say("class.matched", student.person().toString(), entry.toString());
        } else if (record.strangers().contains(student)) {
            merge(student, own);
            answer.say("class.merged", student.person().toString(), entry.toString());
        } else {
            throw new Refusal("bothOnRoster", student.person().toString(), entry.toString());
        }
    }

    private Person entryCalled(String typed) {
        if (record.roster().isEmpty()) {
            throw new Refusal("noRoster");
        }
        List<Person> meant = record.roster().called(typed);
        if (meant.size() != 1) {
            throw new Refusal(meant.isEmpty() ? "noEntry" : "twoEntries", typed);
        }
        return meant.get(0);
    }

    /** For one who has joined twice. Where both places have an answer, that of the place on the roster stands. */
    private void merge(Student stranger, Student own) {
        List<AnswerRecord> moved = record.questions().stream()
                .filter(question -> record.answerOf(own, question.serial()).isEmpty())
                .flatMap(question -> record.answerOf(stranger, question.serial()).stream())
                .map(given -> given.givenBy(own))
                .toList();
        log.put(moved);
        log.put(stranger.withKey("").removed());
    }
}
