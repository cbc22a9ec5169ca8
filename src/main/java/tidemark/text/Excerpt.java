package tidemark.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The first few items of a list that may run to millions, and how many there were. */
public final class Excerpt<T> {
    private final List<T> items = new ArrayList<>();
    private final int limit;
    private long total;

    public Excerpt(int limit) {
        this.limit = limit;
    }

    public void add(T item) {
        if (total++ < limit) {
            items.add(item);
        }
    }

    public List<T> items() {
        return Collections.unmodifiableList(items);
    }

    public long total() {
        return total;
    }

    public long omitted() {
        return total - items.size();
    }
}
