package tidemark.course.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import tidemark.screen.Screen;
import tidemark.script.Command;
import tidemark.script.Line;
import tidemark.text.Style;

/** Shows narration in the reader's language. A {@code say.zh} line translates the {@code say} lines just above it. */
public final class Narrator {

    private final Screen screen;
    private final List<String> untranslated = new ArrayList<>();
    private Consumer<String> copy = text -> {};
    private boolean afterSay;

    public Narrator(Screen screen) {

        this.screen = screen;
    }

    public void say(Line.Call call) {
        boolean isChinese = call.command() == Command.SAY_ZH;
        if (!screen.messages().isChinese()) {
            // Narration that exists only in Chinese is better than none.
            if (!isChinese || !afterSay) {
                show(call.text());
            }
            afterSay |= !isChinese;
        } else if (isChinese) {
            untranslated.clear();
            show(call.text());
        } else {
            untranslated.add(call.text());
        }
    }

    /** No translation follows what has been said so far. */
    public void flush() {
        afterSay = false;
        pause();
    }

    /** No more has come for now, and what has been said cannot wait. */
    public void pause() {
        if (!untranslated.isEmpty()) {
            untranslated.forEach(this::show);
            untranslated.clear();
        }
    }

    /** Whatever is shown from now on is also given to this. */
    void copyTo(Consumer<String> listener) {
        copy = listener;
    }

    private void show(String text) {
        copy.accept(text);
        if (screen.options().show().includesSteps()) {
            screen.narration().prose(text, Style.PLAIN, 0);
        }
    }
}
