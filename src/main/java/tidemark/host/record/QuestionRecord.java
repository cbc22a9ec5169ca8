package tidemark.host.record;

import tidemark.data.JsonRow;
import tidemark.text.Json;
import tidemark.text.Spelling;

/**
 * A question that was put.
 *
 * @param serial counts the questions that a console has put
 * @param label where it is from, such as "07-late-data page 3"
 * @param fingerprint the same for two questions that ask the same of the same run; empty where that is not known
 * @param right the right answer in English, or empty until the input that it is about has come
 */
public record QuestionRecord(int serial, String label, String kind, String fingerprint, String right, State state) {
    /** Only a closed question counts. A withdrawn one is open again, with its answers, when it is put again. */
    public enum State {
        OPEN,
        CLOSED,
        WITHDRAWN,

        /** Withdrawn for good, since its input has been run and so has shown its answer. */
        REVEALED,

        /** Closed, but the class had been told its answer before. */
        REPEATED
    }

    /** Whether this was never closed, and the other is the same question. */
    public boolean isTakenUpBy(QuestionRecord other) {
        return (state == State.OPEN || state == State.WITHDRAWN)
                && label.equals(other.label)
                && (fingerprint.isEmpty()
                        ? kind.equals(other.kind) && right.equals(other.right)
                        : fingerprint.equals(other.fingerprint));
    }

    public QuestionRecord numbered(int other) {
        return new QuestionRecord(other, label, kind, fingerprint, right, state);
    }

    public QuestionRecord in(State other) {
        return new QuestionRecord(serial, label, kind, fingerprint, right, other);
    }

    Json json() {
        return Json.of("serial", serial)
                .and("question", label)
                .and("kind", kind)
                .and("fingerprint", fingerprint)
                .and("right", right)
                .and("state", Spelling.of(state));
    }

    static QuestionRecord of(JsonRow row) {
        State state = Spelling.choice(row.text("state"), State.values());
        return new QuestionRecord(
                row.number("serial"),
                row.text("question"),
                row.text("kind"),
                row.text("fingerprint"),
                row.text("right"),
                state);
    }
}
