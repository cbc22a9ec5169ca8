package tidemark.page;

import java.util.List;
import java.util.Optional;

/**
 * Where a lesson or a round stands, and what its page says.
 *
 * @param answer to the question before, if there was one
 * @param question the one that is open, or has just been closed. It has the title and the narration too
 */
public record LessonPage(
        String title, int number, int pages, String answer, List<String> narration, Optional<QuestionCard> question) {
    /** The page of a question that stands alone. */
    public static final LessonPage BLANK = new LessonPage("", 0, 0, "", List.of());

    public LessonPage(String title, int number, int pages, String answer, List<String> narration) {
        this(title, number, pages, answer, narration, Optional.empty());
    }

    public LessonPage with(Optional<QuestionCard> card) {
        return new LessonPage(title, number, pages, answer, narration, card);
    }

    public LessonPage afterAnswer(String other) {
        return new LessonPage(title, number, pages, other, narration, question);
    }

    public String position() {
        return pages == 0 ? "" : number + "/" + pages;
    }
}
