package tidemark.screen;

import java.util.List;
import tidemark.answer.Wording;
import tidemark.engine.Settings;
import tidemark.text.Messages;
import tidemark.text.Text;

/** Where lines of text go: a terminal, two streams, or a client that asked for an echo. */
public interface Display {
    int DEFAULT_WIDTH = 80;
    int DEFAULT_HEIGHT = 24;

    /** A result. */
    void out(Text line);

    /** A diagnostic. */
    void err(Text line);

    /** A diagnostic about a line that was refused. */
    default void refusal(Text line) {
        err(line);
    }

    /** A fault of Tidemark's own, which the user is told of besides. A class goes on after one; a test must not. */
    default void fault(RuntimeException bug) {}

    /** Nothing more is waiting to be shown. */
    void flush();

    default int width() {
        return DEFAULT_WIDTH;
    }

    default int height() {
        return DEFAULT_HEIGHT;
    }

    default Wording wording(Messages messages, Settings settings) {
        return new Wording(messages, settings, width(), height(), 0);
    }

    /** Whether a person is watching it live, so that a flood is better summarised. */
    default boolean isLive() {
        return false;
    }

    /** The lines that stay at the foot of a terminal, and the state of a lesson, which changes the keys and the prompt. */
    record Status(List<String> lines, boolean inLesson, boolean isPlaying, String answerForm) {}

    default void status(Status status) {}

    /** How far a long command has come; empty when it is done. */
    default void progress(String text) {}
}
