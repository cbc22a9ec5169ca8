package tidemark.host;

import java.nio.file.Path;
import java.util.List;
import tidemark.course.lesson.LessonScore;
import tidemark.course.lesson.ScoreStore;
import tidemark.data.JsonRow;
import tidemark.host.store.Notebook;
import tidemark.text.Json;

/** The lessons' scores, kept from one console to the next. Until it is given a folder, as in a replay, it has no file. */
final class ScoreFile implements ScoreStore {
    private final ScoreStore scores = new ScoreStore.InMemory();
    private Notebook notebook = new Notebook();

    void keepIn(Path stateFolder) {
        notebook = Notebook.ofScores(stateFolder);
        for (JsonRow row : notebook.rows("score")) {
            scores.add(new LessonScore(
                    row.text("lesson"), row.number("right"), row.number("answered"), row.number("questions")));
        }
    }

    @Override
    public List<LessonScore> all() {
        return scores.all();
    }

    @Override
    public void add(LessonScore score) {
        scores.add(score);
        Json row = Json.of("lesson", score.lesson()).and("right", score.right());
        notebook.append("score", row.and("answered", score.answered()).and("questions", score.questions()));
    }
}
