package tidemark.host.record;

import tidemark.data.JsonRow;
import tidemark.text.Json;

/**
 * Someone's last answer to a question.
 *
 * @param isRight false also until the question has a right answer
 * @param mistake empty unless a known one gives this answer
 */
public record AnswerRecord(int serial, String identity, String text, boolean isRight, String mistake) {
    public AnswerRecord givenBy(Student other) {
        return new AnswerRecord(serial, other.identity(), text, isRight, mistake);
    }

    Json json() {
        return Json.of("serial", serial)
                .and("student", identity)
                .and("answer", text)
                .and("correct", isRight)
                .and("mistake", mistake);
    }

    static AnswerRecord of(JsonRow row) {
        boolean isRight = Boolean.parseBoolean(row.text("correct"));
        return new AnswerRecord(
                row.number("serial"), row.text("student"), row.text("answer"), isRight, row.text("mistake"));
    }
}
