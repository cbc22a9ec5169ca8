package tidemark.run;

import tidemark.engine.Step;

/** Marks the run as it stands, and later tells whether it has moved on from there, or away. */
public final class Bookmark implements RunListener {
    private static final long NEVER = Long.MAX_VALUE;

    private final CurrentRun current;
    private Run marked;
    private long position;
    private long rewrittenAt = NEVER;
    private long lastPosition;
    private boolean isAbandoned;

    public Bookmark(CurrentRun current) {
        this.current = current;
        this.marked = current.run();
        current.listen(this);
    }

    public void mark() {
        marked = current.run();
        position = current.position();
        lastPosition = position;
        rewrittenAt = NEVER;
        isAbandoned = false;
    }

    /** Whether all that was marked still stands, whatever has been added or set since. */
    public boolean stands() {
        return !isAbandoned && position <= current.position() && current.position() < rewrittenAt;
    }

    /** Whether nothing lies between the mark and now but time that makes no difference. */
    public boolean isUnchanged() {
        return stands()
                && marked.size() == current.size()
                && marked.settings().equals(current.settings())
                && (marked.now() == current.run().now() || !marked.settings().dependsOnClock());
    }

    @Override
    public void onAppended(Step step) {
        goOn();
    }

    @Override
    public void onReplaced(Replacement replacement) {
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
