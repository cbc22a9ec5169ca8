package tidemark.host.teavm;

import java.util.ArrayList;
import java.util.List;

/** As much of the JDK's as the core uses. */
public final class StringJoiner {
    private final List<String> parts = new ArrayList<>();
    private final CharSequence between;
    private final CharSequence before;
    private final CharSequence after;

    public StringJoiner(CharSequence between) {
        this(between, "", "");
    }

    public StringJoiner(CharSequence between, CharSequence before, CharSequence after) {
        this.between = between;
        this.before = before;
        this.after = after;
    }

    public StringJoiner add(CharSequence part) {
        parts.add(String.valueOf(part));
        return this;
    }

    public int length() {
        return toString().length();
    }

    @Override
    public String toString() {
        return before + String.join(between, parts) + after;
    }
}
