package tidemark.course.lesson;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import tidemark.answer.Answer;
import tidemark.course.question.Score;
import tidemark.script.NamedFiles;
import tidemark.text.Style;

/** Which lessons have been taken to their end, each with its best score. */
record LessonScores(ScoreStore store, NamedFiles files) {
    void add(Lesson lesson, Score score) {
        var taken = new LessonScore(lesson.name(), score.right(), score.answered(), lesson.questions());
        LessonScore best = bestByLesson().get(lesson.name());
        if (best == null || taken.beats(best)) {
            store.add(taken);
        }
    }

    /** Only a better score is added, so a lesson's last is its best. */
    private Map<String, LessonScore> bestByLesson() {
        var byLesson = new LinkedHashMap<String, LessonScore>();
        store.all().forEach(score -> byLesson.put(score.lesson(), score));
        return byLesson;
    }

    /** The course, and any other lesson that has been taken. */
    void list(Answer answer) {
        boolean chinese = answer.wording().messages().isChinese();
        Map<String, LessonScore> byLesson = bestByLesson();
        List<String> course = files.course();
        var rows = new ArrayList<List<String>>();
        var names = new LinkedHashSet<>(course);
        names.addAll(byLesson.keySet());
        for (String name : names) {
            LessonScore best = byLesson.get(name);
            String key = best != null && best.answered() > 0 ? "lesson.doneWith" : "lesson.done";
            String done = best == null ? "" : answer.wording().say(key, best.right(), best.questions());
            String title = course.contains(name) ? files.titleOf(name, chinese) : "";
            rows.add(byLesson.isEmpty() ? List.of(name, title) : List.of(name, done, title));
        }
        answer.grid(rows, Style.PLAIN).say(Style.DIM, "lesson.listFooter");
    }
}
