package tidemark.course.lesson;

import java.util.function.LongUnaryOperator;
import tidemark.page.LessonPage;
import tidemark.text.Durations;
import tidemark.text.Text;

/** When a lesson that plays by itself turns its next page. */
final class Pace {
    private static final long MILLIS_PER_PAGE = 2_000;
    private static final long MILLIS_PER_COLUMN = 55;
    private static final long MILLIS_TO_THINK = 5_000;

    private final LongUnaryOperator fromReadingTime;
    private long nextTurn;

    /** A number is a speed, with 1 for reading aloud; a duration is the time for each page. */
    Pace(String text) {
        if (text.matches("\\d{1,6}(\\.\\d{1,3})?x?") && text.matches(".*[1-9].*")) {
            double speed = Double.parseDouble(text.replace("x", ""));
            fromReadingTime = reading -> (long) (reading / speed);
        } else {
            long each = Durations.parsePositive(text);
            fromReadingTime = reading -> each;
        }
    }

    boolean isDue(long now) {
        return now >= nextTurn;
    }

    void onTurned(LessonPage page, long now) {
        String asked = page.question()
                .map(card ->
                        card.request().text() + String.join("", card.request().choices()))
                .orElse("");
        int columns = Text.widthOf(page.answer() + String.join("", page.narration()) + asked);
        long thinking = asked.isEmpty() ? 0 : MILLIS_TO_THINK;
        nextTurn = now + fromReadingTime.applyAsLong(MILLIS_PER_PAGE + MILLIS_PER_COLUMN * columns + thinking);
    }
}
