package tidemark.host.teavm;

import org.jspecify.annotations.Nullable;

/** For Jackson. A script has one thread, so a plain array will do. */
public final class AtomicReferenceArray {
    private final @Nullable Object[] items;

    public AtomicReferenceArray(int length) {
        items = new Object[length];
    }

    public @Nullable Object get(int at) {
        return items[at];
    }

    public void set(int at, @Nullable Object item) {
        items[at] = item;
    }

    public @Nullable Object getAndSet(int at, @Nullable Object item) {
        Object old = items[at];
        items[at] = item;
        return old;
    }
}
