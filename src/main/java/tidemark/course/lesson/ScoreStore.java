package tidemark.course.lesson;

import java.util.ArrayList;
import java.util.List;
import tidemark.course.question.Score;

/** The place where a host keeps the lessons' scores. */
public interface ScoreStore {
    /** All that were added, oldest first. */
    List<LessonScore> all();

    void add(LessonScore score);

    /** The score in which a lesson that starts is to count its answers. A store may have first tries from before. */
    default Score countOn(String lesson, Score fresh) {
        return fresh;
    }

    /** Forgets them when the console ends. */
    final class InMemory implements ScoreStore {
        private final List<LessonScore> scores = new ArrayList<>();

        @Override
        public List<LessonScore> all() {
            return List.copyOf(scores);
        }

        @Override
        public void add(LessonScore score) {
            scores.add(score);
        }
    }
}
