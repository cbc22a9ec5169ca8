package tidemark.course.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import tidemark.screen.Screen;
import tidemark.script.Command;
import tidemark.script.Line;
import tidemark.text.Messages;
import tidemark.text.Style;

/** Shows narration in the reader's language. A {@code say.zh} line translates the {@code say} lines just above it. */
public final class Narrator {
    /** What was said on one page. A student's language need not be the console's. */
    record Narration(List<String> english, List<String> chinese) {
        List<String> in(Messages messages) {
            return List.copyOf(messages.isChinese() ? chinese : english);
        }
    }

    /** Picks out the paragraphs for one reader. */
    private static final class Reader {
        private final BooleanSupplier readsChinese;
        private final Consumer<String> out;
        private final List<String> untranslated = new ArrayList<>();
        private boolean afterSay;

        Reader(BooleanSupplier readsChinese, Consumer<String> out) {
            this.readsChinese = readsChinese;
            this.out = out;
        }

        void take(String text, boolean isChinese) {
            if (!readsChinese.getAsBoolean()) {
                // Narration that exists only in Chinese is better than none.
                if (!isChinese || !afterSay) {
                    out.accept(text);
                }
                afterSay |= !isChinese;
            } else if (isChinese) {
                untranslated.clear();
                out.accept(text);
            } else {
                untranslated.add(text);
            }
        }

        void pause() {
            if (!untranslated.isEmpty()) {
                untranslated.forEach(out);
                untranslated.clear();
            }
        }
    }

    private final Screen screen;
    private final Reader console;
    private List<Reader> readers;

    public Narrator(Screen screen) {
        this.screen = screen;
        this.console = new Reader(() -> screen.messages().isChinese(), this::show);
        this.readers = List.of(console);
    }

    public void say(Line.Call call) {
        readers.forEach(reader -> reader.take(call.text(), call.command() == Command.SAY_ZH));
    }

    /** No translation follows what has been said so far. */
    public void flush() {
        for (Reader reader : readers) {
            reader.afterSay = false;
            reader.pause();
        }
    }

    /** No more has come for now, and what has been said cannot wait. */
    public void pause() {
        console.pause();
    }

    /** Does some work, and returns what was said meanwhile. */
    Narration during(Runnable work) {
        var said = new Narration(new ArrayList<>(), new ArrayList<>());
        readers = List.of(
                console, new Reader(() -> false, said.english()::add), new Reader(() -> true, said.chinese()::add));
        try {
            work.run();
            flush();
        } finally {
            readers = List.of(console);
        }
        return said;
    }

    private void show(String text) {
        if (screen.options().show().includesSteps()) {
            screen.narration().prose(text, Style.PLAIN, 0);
        }
    }
}
