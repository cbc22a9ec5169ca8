package tidemark.host.classroom;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import tidemark.answer.Answer;
import tidemark.host.record.ClassRecord;
import tidemark.host.record.Student;
import tidemark.text.Messages;
import tidemark.text.Style;

/** A class's scores in words: all of them for the teacher, and their own for each student. */
record Scores(ClassRecord record) {
    /** Empty until a question has counted. */
    String of(Student student, Messages messages) {
        int questions = record.closed().size();
        return questions == 0 ? "" : messages.say("question.score", record.scoreOf(List.of(student)), questions);
    }

    /** {@code class scores}. */
    void print(Answer answer) {
        Messages messages = answer.wording().messages();
        var rows = new ArrayList<List<String>>();
        var absent = new LinkedHashSet<>(record.roster().people());
        for (Student student : record.students()) {
            absent.remove(student.person());
            rows.add(List.of(student.person().toString(), Integer.toString(record.scoreOf(List.of(student)))));
        }
        rows.sort(Comparator.comparing(row -> row.get(0), String.CASE_INSENSITIVE_ORDER));
        answer.say(Style.BOLD, "class.scores", rows.size(), record.closed().size())
                .grid(rows, Style.PLAIN);
        if (!absent.isEmpty()) {
            answer.say(Style.DIM, "class.absent", messages.list(absent.stream()));
        }
    }
}
