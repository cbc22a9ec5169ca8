package tidemark.course.lesson;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import tidemark.answer.Answer;
import tidemark.course.question.Score;
import tidemark.data.JsonRow;
import tidemark.host.store.Notebook;
import tidemark.script.Samples;
import tidemark.text.Json;
import tidemark.text.Style;

/** Which lessons have been taken to their end, each with its best score. They are kept from one console to the next. */
final class LessonScores {
    private record Best(int right, int answered, long questions) {}

    private final Map<String, Best> byLesson = new LinkedHashMap<>();
    private Notebook notebook = new Notebook();

    void keepIn(Path state) {
        notebook = Notebook.ofScores(state);
        for (JsonRow row : notebook.rows("score")) {
            var best = new Best(row.number("right"), row.number("answered"), row.number("questions"));
            byLesson.put(row.text("lesson"), best);
        }
    }

    void add(Lesson lesson, Score score) {
        Best best = byLesson.get(lesson.name());
        if (best == null || score.right() > best.right() || (best.answered() == 0 && score.answered() > 0)) {
            byLesson.put(lesson.name(), new Best(score.right(), score.answered(), lesson.questions()));
            Json row = Json.of("lesson", lesson.name()).and("right", score.right());
            notebook.append("score", row.and("answered", score.answered()).and("questions", lesson.questions()));
        }
    }

    /** The course, and any other lesson that has been taken. */
    void list(Answer answer) {
        boolean chinese = answer.wording().messages().isChinese();
        List<String> course = Samples.lessons();
        var rows = new ArrayList<List<String>>();
        var names = new LinkedHashSet<>(course);
        names.addAll(byLesson.keySet());
        for (String name : names) {
            Best best = byLesson.get(name);
            String key = best != null && best.answered() > 0 ? "lesson.doneWith" : "lesson.done";
            String done = best == null ? "" : answer.wording().say(key, best.right(), best.questions());
            String title = course.contains(name) ? Samples.title(name, chinese) : "";
            rows.add(byLesson.isEmpty() ? List.of(name, title) : List.of(name, done, title));
        }
        answer.grid(rows, Style.PLAIN).say(Style.DIM, "lesson.listFooter");
    }
}
