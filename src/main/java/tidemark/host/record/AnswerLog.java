package tidemark.host.record;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tidemark.data.JsonRow;
import tidemark.host.store.Notebook;

/** A console's classes, in their order. Every change goes through here, and is on disk before anybody is told of it. */
public final class AnswerLog {
    private final List<ClassRecord> records = new ArrayList<>(List.of(new ClassRecord(Opening.NO_CLASS)));
    private final Notebook notebook;
    private int lastSerial;

    public AnswerLog(Notebook notebook) {
        this.notebook = notebook;
    }

    /** Every class that any console has kept, oldest first. */
    public static List<ClassRecord> storedClasses(Path state) {
        var classes = new ArrayList<ClassRecord>();
        for (Notebook notebook : Notebook.all(state)) {
            var log = new AnswerLog(notebook);
            log.load();
            log.records.stream().filter(ClassRecord::isClass).forEach(classes::add);
        }
        classes.sort(Comparator.comparing(each -> each.opening().time()));
        return classes;
    }

    /** Takes in what an earlier console has written. */
    public void load() {
        for (JsonRow row : FormatOne.migrate(notebook.rows())) {
            switch (row.text("row")) {
                case "class" -> take(Opening.of(row));
                case "roster" -> current().take(Roster.of(row));
                case "student" -> current().take(Student.of(row));
                case "question" -> take(QuestionRecord.of(row));
                case "answer" -> current().take(AnswerRecord.of(row));
                default -> {}
            }
        }
    }

    private void take(Opening opening) {
        if (opening.code().equals(current().opening().code())) {
            current().take(opening);
        } else {
            records.add(new ClassRecord(opening));
        }
    }

    private void take(QuestionRecord question) {
        lastSerial = Math.max(lastSerial, question.serial());
        current().take(question);
    }

    /** Opens a class, notes its new port, or with {@link Opening#NO_CLASS} ends it. */
    public void put(Opening opening) {
        take(opening);
        notebook.append("class", opening.json());
    }

    public void put(Roster roster) {
        current().take(roster);
        notebook.append("roster", roster.json());
    }

    public void put(Student student) {
        current().take(student);
        notebook.append("student", student.json());
    }

    public void put(QuestionRecord question) {
        if (!current().question(question.serial()).equals(Optional.of(question))) {
            take(question);
            notebook.append("question", question.json());
        }
    }

    /** Returns whether they are on disk. */
    public boolean put(List<AnswerRecord> answers) {
        answers.forEach(current()::take);
        return notebook.append(
                "answer", answers.stream().map(AnswerRecord::json).toList());
    }

    /** The open class, or the time since the last. */
    public ClassRecord current() {
        return records.get(records.size() - 1);
    }

    /** The open class, or else the last. */
    public Optional<ClassRecord> lastClass() {
        return records.stream().filter(ClassRecord::isClass).reduce((earlier, later) -> later);
    }

    public int lastSerial() {
        return lastSerial;
    }

    /** The last class, with what was answered at the prompt around it, but no earlier class. */
    public List<ClassRecord> latest() {
        List<ClassRecord> classes =
                records.stream().filter(ClassRecord::isClass).toList();
        int from = classes.size() < 2 ? 0 : records.indexOf(classes.get(classes.size() - 2)) + 1;
        return List.copyOf(records.subList(from, records.size()));
    }
}
