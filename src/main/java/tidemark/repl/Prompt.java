package tidemark.repl;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.function.Consumer;
import org.jline.keymap.KeyMap;
import org.jline.reader.Binding;
import org.jline.reader.Widget;
import org.jline.reader.impl.DefaultParser;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Terminal;

/** JLine's reader, with a way to draw from another thread without garbling the line that is being typed. */
final class Prompt extends LineReaderImpl {
    private volatile boolean inLesson;
    private volatile boolean isPlaying;
    private Runnable pause = () -> {};

    Prompt(Terminal terminal, Path history) {
        super(terminal, "tidemark", new HashMap<>());
        // Or else "!!" would expand, and backslashes would vanish from keys.
        option(Option.DISABLE_EVENT_EXPANSION, true);
        option(Option.CASE_INSENSITIVE, true);
        option(Option.HISTORY_IGNORE_SPACE, false);
        variable(HISTORY_FILE, history);
        setParser(new DefaultParser().quoteChars(new char[0]).escapeChars(new char[0]));
        setCompleter(new Completion());
    }

    /** Gives a lesson its keys. They leave a half-typed line alone. Presenters' remotes send PageDown and PageUp. */
    void bindLessonKeys(Consumer<String> send, Runnable pause) {
        this.pause = pause;
        KeyMap<Binding> keys = requireNonNull(getKeyMaps().get(MAIN));
        keys.bind((Widget) () -> turn(send, "next"), "\u001b[6~");
        keys.bind((Widget) () -> turn(send, "back"), "\u001b[5~");
        keys.bind((Widget) () -> (inLesson && buf.length() == 0) ? turn(send, "next") : acceptLine(), "\r", "\n");
    }

    private boolean turn(Consumer<String> send, String command) {
        if (inLesson) {
            send.accept(command);
        }
        return true;
    }

    /** Any key stops a lesson that is playing. Enter and the space bar do nothing more. */
    @Override
    public Binding readBinding(KeyMap<Binding> keys, KeyMap<Binding> local) {
        Binding binding = super.readBinding(keys, local);
        if (!isPlaying || binding == null) {
            return binding;
        }
        isPlaying = false;
        pause.run();
        return getLastBinding().isBlank() ? (Widget) () -> true : binding;
    }

    void onLesson(boolean isOpen, boolean plays) {
        inLesson = isOpen;
        isPlaying = plays;
    }

    void draw(Runnable drawing) {
        lock.lock();
        try {
            drawing.run();
        } finally {
            lock.unlock();
        }
    }
}
