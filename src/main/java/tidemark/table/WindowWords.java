package tidemark.table;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tidemark.engine.window.TimeWindow;

/** Every key fires the same window in turn, so it is put into words once for all of them. */
final class WindowWords {
    private final Function<TimeWindow, String> wording;
    private @Nullable TimeWindow last;
    private String words = "";

    WindowWords(Function<TimeWindow, String> wording) {
        this.wording = wording;
    }

    String of(TimeWindow window) {
        if (last == null || last.compareTo(window) != 0) {
            words = wording.apply(window);
            last = window;
        }
        return words;
    }
}
