package tidemark.run;

/** Marks the run as it stands, and later tells whether it has moved on from there, or away. */
public final class Bookmark implements RunListener {
    private static final long NEVER = Long.MAX_VALUE;

    private final CurrentRun current;
    private Run marked;
    private long position;
    private long rewrittenAt = NEVER;
    private long lastPosition;
    private int lastSize;
    private boolean isAbandoned;

    public Bookmark(CurrentRun current) {
        this.current = current;
        this.marked = current.run();
        current.listenToAllButInputs(this);
    }

    public void mark() {
        marked = current.run();
        position = current.position();
        lastPosition = position;
        lastSize = current.size();
        rewrittenAt = NEVER;
        isAbandoned = false;
    }

    /** Whether all that was marked still stands, whatever has been added or set since. */
    public boolean stands() {
        noteInputs(current.size());
        return !isAbandoned && position <= current.position() && current.position() < rewrittenAt;
    }

    /** Whether nothing lies between the mark and now but time that makes no difference. */
    public boolean isUnchanged() {
        return stands()
                && marked.size() == current.size()
                && marked.settings().equals(current.settings())
                && (marked.now() == current.run().now() || !marked.settings().dependsOnClock());
    }

    /** A run that has grown since the last notice has taken inputs. */
    private void noteInputs(int size) {
        if (size > lastSize) {
            goOn();
            lastSize = size;
        }
    }

    @Override
    public void onReplaced(Replacement replacement) {
        noteInputs(replacement.before().size());
        lastSize = current.size();
        if (replacement.cause() == Cause.UNDO || replacement.cause() == Cause.ROLLBACK) {
            lastPosition = current.position();
        } else {
            goOn();
            rewrittenAt = Math.min(rewrittenAt, replacement.kept() < marked.size() ? current.position() : NEVER);
        }
    }

    /** Something new was done, so whatever had been undone cannot be redone. */
    private void goOn() {
        isAbandoned |= lastPosition < position;
        rewrittenAt = lastPosition < rewrittenAt ? NEVER : rewrittenAt;
        lastPosition = current.position();
    }
}
