package tidemark.host.record;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** One class, or the time between two: its students, its questions and their answers. It says which of those count. */
public final class ClassRecord {
    private final Map<String, Student> byIdentity = new LinkedHashMap<>();
    private final Map<String, Student> byKey = new HashMap<>();
    private final NavigableMap<Integer, QuestionRecord> questions = new TreeMap<>();
    private final Map<Integer, Map<String, AnswerRecord>> answers = new HashMap<>();
    private Opening opening;
    private Roster roster = new Roster(List.of());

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
        return allAnswersTo(serial).stream()
                .filter(answer ->
                        !giverOf(answer).isRemoved() && !giverOf(answer).equals(Student.CONSOLE))
                .toList();
    }

    public Optional<AnswerRecord> answerOf(Student student, int serial) {
        return Optional.ofNullable(answers.getOrDefault(serial, Map.of()).get(student.identity()));
    }

    /** The questions that count. */
    public List<QuestionRecord> closed() {
        return questions.values().stream()
                .filter(each -> each.state() == QuestionRecord.State.CLOSED)
                .toList();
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
