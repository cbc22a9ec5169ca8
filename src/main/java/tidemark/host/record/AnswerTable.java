package tidemark.host.record;

import java.util.ArrayList;
import java.util.List;
import tidemark.text.Spelling;

/** A row for each answer, as {@code export answers} and {@code grades --answers} give them. */
public final class AnswerTable {
    private static final List<String> COLUMNS = List.of(
            "name",
            "question",
            "answer",
            "correct",
            "kind",
            "right_answer",
            "mistake",
            "asked",
            "not_counted",
            "class",
            "id");

    private AnswerTable() {}

    /** The header comes first. */
    public static List<List<?>> of(List<ClassRecord> records) {
        var rows = new ArrayList<List<?>>(List.of(COLUMNS));
        for (ClassRecord record : records) {
            for (QuestionRecord question : record.questions()) {
                record.allAnswersTo(question.serial()).forEach(answer -> rows.add(row(record, question, answer)));
            }
        }
        return rows;
    }

    private static List<?> row(ClassRecord record, QuestionRecord question, AnswerRecord answer) {
        Student student = record.giverOf(answer);
        boolean counts = question.state() == QuestionRecord.State.CLOSED && !student.isRemoved();
        String whyNot =
                student.isRemoved() ? "removed" : Spelling.of(question.state()).replace("revealed", "withdrawn");
        return List.of(
                student.name(),
                question.label(),
                answer.text(),
                counts ? answer.isRight() : "",
                question.kind(),
                question.right(),
                counts ? answer.mistake() : "",
                question.serial(),
                counts ? "" : whyNot,
                record.title(),
                student.person().id());
    }
}
