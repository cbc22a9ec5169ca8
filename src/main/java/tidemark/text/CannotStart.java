package tidemark.text;

/** The program cannot start as it was asked to. */
public final class CannotStart extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Message reason;

    public CannotStart(Message reason) {
        super(reason.key(), null, false, false);
        this.reason = reason;
    }

    public Message reason() {
        return reason;
    }
}
