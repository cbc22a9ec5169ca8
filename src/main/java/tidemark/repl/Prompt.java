package tidemark.repl;

import java.nio.file.Path;
import java.util.HashMap;
import org.jline.reader.impl.DefaultParser;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Terminal;

/** JLine's reader, with a way to draw from another thread without garbling the line that is being typed. */
final class Prompt extends LineReaderImpl {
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

    void draw(Runnable drawing) {
        lock.lock();
        try {
            drawing.run();
        } finally {
            lock.unlock();
        }
    }
}
