package tidemark.host.classroom;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BiConsumer;
import tidemark.engine.limit.Rejection;
import tidemark.host.record.ClassRecord;
import tidemark.script.Line;
import tidemark.script.Source;
import tidemark.text.Message;
import tidemark.text.Refusal;

/** Students' events on their way into the run. One would change an open question, so it waits until that is over. */
final class StudentEvents {
    private static final int MOST_HELD = 2_000;

    private record Held(Source client, Line.ForEngine event) {}

    private final Deque<Held> held = new ArrayDeque<>();
    private final QuestionLog questions;
    private final BiConsumer<Source, Line.ForEngine> input;
    private boolean hasClosed;

    StudentEvents(QuestionLog questions, BiConsumer<Source, Line.ForEngine> input) {
        this.questions = questions;
        this.input = input;
    }

    /** Returns whether it has to wait. */
    boolean take(Source client, Line.ForEngine event) {
        if (questions.open().isEmpty()) {
            input.accept(client, event);
            return false;
        }
        if (held.size() == MOST_HELD) {
            throw new Refusal("tooManyHeld");
        }
        hasClosed &= !held.isEmpty();
        held.add(new Held(client, event));
        return true;
    }

    void onClosed() {
        hasClosed = true;
    }

    /** A lesson puts its next question at once. The events go in before that one, unless it has answers already. */
    void release(ClassRecord record, BiConsumer<Source, Message> refused) {
        boolean isDue = questions
                .open()
                .map(next -> hasClosed
                        && next.asked().question().isPresent()
                        && record.studentsAnswersTo(next.serial()).isEmpty())
                .orElse(true);
        hasClosed = false;
        while (isDue && !held.isEmpty()) {
            Held next = held.remove();
            try {
                input.accept(next.client(), next.event());
            } catch (Refusal | Rejection refusal) {
                refused.accept(next.client(), Refusal.reasonOf(refusal));
            }
        }
    }

    void drop() {
        held.clear();
    }
}
