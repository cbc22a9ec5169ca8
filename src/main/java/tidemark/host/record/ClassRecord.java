package tidemark.host.record;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One class, or the time between two: its students, its questions and their answers. It says which of those count. */
public final class ClassRecord {
    private final Map<String, Student> byIdentity = new LinkedHashMap<>();
    private final Map<String, Student> byKey = new HashMap<>();
    private final NavigableMap<Integer, QuestionRecord> questions = new TreeMap<>();
    private final Map<Integer, Map<String, AnswerRecord>> answers = new HashMap<>();
    private Opening opening;
    private Roster roster = new Roster(List.of());

    /** The people among {@link #students}, to look them up. Null when one has changed, until it is next needed. */
    private @Nullable Roster joined;

    ClassRecord(Opening opening) {
        this.opening = opening;
    }

    void take(Opening again) {
        opening = again;
    }

    void take(Roster other) {
        roster = other;
    }

    void take(Student student) {
        Student before = byIdentity.put(student.identity(), student);
        if (before != null) {
            byKey.remove(before.key());
            joined = null;
        } else if (joined != null) {
            joined.add(student.person());
        }
        if (!student.key().isEmpty()) {
            byKey.put(student.key(), student);
        }
    }

    void take(QuestionRecord question) {
        questions.put(question.serial(), question);
    }

    void take(AnswerRecord answer) {
        answers.computeIfAbsent(answer.serial(), unused -> new LinkedHashMap<>())
                .put(answer.identity(), answer);
    }

    public Opening opening() {
        return opening;
    }

    public boolean isClass() {
        return !opening.code().isEmpty();
    }

    public String title() {
        return isClass() ? "class " + (opening.time().isEmpty() ? opening.code() : opening.time()) : "";
    }

    /** Empty if anybody may join. */
    public Roster roster() {
        return roster;
    }

    /** Those who have joined, and have not been removed. */
    public List<Student> students() {
        return byIdentity.values().stream()
                .filter(student -> !student.isRemoved())
                .toList();
    }

    /** Those in the class who have no entry of their own on the roster. Without a roster, that is everybody. */
    public List<Student> strangers() {
        var entries = new HashSet<>(roster.people());
        return students().stream()
                .filter(student -> !entries.contains(student.person()))
                .toList();
    }

    public Optional<Student> placeOf(Person person) {
        return byIdentity.values().stream()
                .filter(student -> !student.isRemoved() && student.person().equals(person))
                .findFirst();
    }

    /** Those in the class whom a text could mean. A name is first of all of one who has no id to be called by. */
    public List<Student> called(String typed) {
        List<Person> withoutId = joined().named(typed).stream()
                .filter(person -> person.id().isEmpty())
                .toList();
        List<Person> meant = withoutId.isEmpty() ? joined().called(typed) : withoutId;
        return meant.stream().flatMap(person -> placeOf(person).stream()).toList();
    }

    /** As everyone is told it: with the id, if someone else in the class or on its roster has the same name. */
    public String nameOf(Student student) {
        Person person = student.person();
        return roster.hasNamesakeOf(person) || joined().hasNamesakeOf(person) ? person.toString() : person.name();
    }

    private Roster joined() {
        if (joined == null) {
            joined = new Roster(students().stream().map(Student::person).toList());
        }
        return joined;
    }

    /** Also one who has been removed. */
    public Optional<Student> withKey(String key) {
        return Optional.ofNullable(byKey.get(key));
    }

    Student giverOf(AnswerRecord answer) {
        return byIdentity.getOrDefault(answer.identity(), Student.CONSOLE);
    }

    public Collection<QuestionRecord> questions() {
        return Collections.unmodifiableCollection(questions.values());
    }

    public Optional<QuestionRecord> question(int serial) {
        return Optional.ofNullable(questions.get(serial));
    }

    /** Whether the class has been told the answer to this question, at another time that it was put. */
    public boolean hasSeen(QuestionRecord question) {
        return questions.values().stream()
                .anyMatch(other ->
                        (other.state() == QuestionRecord.State.CLOSED || other.state() == QuestionRecord.State.REVEALED)
                                && other.serial() != question.serial()
                                && other.fingerprint().equals(question.fingerprint()));
    }

    /** Everybody's, also those that do not count. */
    public List<AnswerRecord> allAnswersTo(int serial) {
        return List.copyOf(answers.getOrDefault(serial, Map.of()).values());
    }

    /** Of those who are in the class. */
    public List<AnswerRecord> studentsAnswersTo(int serial) {
        return allAnswersTo(serial).stream().filter(this::isAStudents).toList();
    }

    public Optional<AnswerRecord> answerOf(Student student, int serial) {
        return Optional.ofNullable(answers.getOrDefault(serial, Map.of()).get(student.identity()));
    }

    /** The questions that count: those that were closed, unless nobody had answered. */
    public List<QuestionRecord> closed() {
        return questions.values().stream()
                .filter(each -> each.state() == QuestionRecord.State.CLOSED && hasAnswers(each))
                .toList();
    }

    private boolean hasAnswers(QuestionRecord question) {
        return answers.getOrDefault(question.serial(), Map.of()).values().stream()
                .anyMatch(this::isAStudents);
    }

    private boolean isAStudents(AnswerRecord answer) {
        return !giverOf(answer).isRemoved() && !giverOf(answer).equals(Student.CONSOLE);
    }

    /** One person may have joined twice, by name and by id. A question is then right if neither got it wrong. */
    public int scoreOf(List<Student> onePerson) {
        int score = 0;
        for (QuestionRecord question : closed()) {
            List<AnswerRecord> given = onePerson.stream()
                    .flatMap(student -> answerOf(student, question.serial()).stream())
                    .toList();
            score += !given.isEmpty() && given.stream().allMatch(AnswerRecord::isRight) ? 1 : 0;
        }
        return score;
    }
}
