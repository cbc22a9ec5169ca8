package tidemark.engine.window;

/** A window is open until it is due, then complete but kept for allowedLateness, and then forgotten. */
public enum WindowStage {
    OPEN,
    COMPLETE,
    FORGOTTEN
}
