package tidemark.course.lesson;

/**
 * How a lesson went that was taken to its end.
 *
 * @param right how many questions were right at the first try
 * @param questions how many the lesson has, answered or not
 */
public record LessonScore(String lesson, int right, int answered, long questions) {
    /** Answering anything beats only turning the pages. */
    boolean beats(LessonScore other) {
        return right > other.right || (other.answered == 0 && answered > 0);
    }
}
