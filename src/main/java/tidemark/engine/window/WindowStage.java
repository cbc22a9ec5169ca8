package tidemark.engine.window;

/** A window is open until it is due, then complete but kept for allowedLateness, and then forgotten. */
public enum WindowStage {
    OPEN,
    COMPLETE,
    FORGOTTEN;

    static WindowStage of(Window window, WindowRules rules, long watermark) {
        if (WindowOperator.isWindowLate(window, rules, watermark)) {
            return FORGOTTEN;
        }
        return window.maxTimestamp() <= watermark ? COMPLETE : OPEN;
    }
}
