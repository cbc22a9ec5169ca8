package tidemark.analysis;

import tidemark.engine.TimeWindow;
import tidemark.engine.WindowState;

/** Names one key's window, whatever it holds. */
record WindowId(String key, TimeWindow window) {
    static WindowId of(WindowState state) {
        return new WindowId(state.key(), state.window());
    }
}
