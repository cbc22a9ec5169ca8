package tidemark.course.lesson;

import java.util.ArrayList;
import java.util.List;

/** The place where a host keeps the lessons' scores. */
public interface ScoreStore {
    /** All that were added, oldest first. */
    List<LessonScore> all();

    void add(LessonScore score);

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
