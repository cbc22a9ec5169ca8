package tidemark.explain.trial;

import tidemark.engine.window.TimeWindow;
import tidemark.engine.window.WindowState;

/** Names one key's window, whatever it holds. */
public record WindowId(String key, TimeWindow window) {
    public static WindowId of(WindowState state) {
        return new WindowId(state.key(), state.window());
    }
}
