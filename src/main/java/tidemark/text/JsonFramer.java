package tidemark.text;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts a JSON array, or objects that are printed over several lines each, into one line for each object. */
public final class JsonFramer {
    private static final int LONGEST_START = 1_024;
    private static final Pattern START = Pattern.compile("[\\s\\ufeff]*(\\[\\s*\\{|\\{ *[\\r\\n])");

    private final StringBuilder element = new StringBuilder();
    private final int longest;
    private int depth;
    private boolean inArray;
    private boolean inString;
    private boolean isEscaped;
    private int line = 1;
    private int firstLine;

    /** What is longer is cut just past that, and so is refused. */
    public JsonFramer(int longest) {
        this.longest = longest;
    }

    /** Whether a text that starts so is for a framer; empty if it takes more to tell. A blank line waits for nothing. */
    public static Optional<Boolean> suits(CharSequence start) {
        String text =
                start.subSequence(0, Math.min(LONGEST_START, start.length())).toString();
        Matcher json = START.matcher(text);
        boolean matches = json.lookingAt();
        boolean isOpen = json.hitEnd() && text.length() < LONGEST_START && !text.matches("\\s*[\\r\\n]");
        return matches || !isOpen ? Optional.of(matches) : Optional.empty();
    }

    /** Takes the next character, and returns whether that ends an object, or something else that stands among them. */
    public boolean add(char c) {
        boolean endsLine = c == '\n' || c == '\r';
        line += c == '\n' ? 1 : 0;
        if (element.isEmpty() && (c == '[' || c == ']' || c == ',' || Spaces.isSpace(c))) {
            inArray = c == '[' || (inArray && c != ']');
            return false;
        }
        firstLine = element.isEmpty() ? line : firstLine;
        if (element.length() <= longest) {
            element.append(endsLine ? ' ' : c);
        }
        if (element.charAt(0) != '{') {
            return endsLine || (inArray && c == ',');
        }
        depth += inString ? 0 : c == '{' ? 1 : c == '}' ? -1 : 0;
        inString ^= c == '"' && !isEscaped;
        isEscaped = c == '\\' && !isEscaped;
        return depth == 0;
    }

    /** What has come since this was last asked, or null if nothing has. */
    public @Nullable String take() {
        String text = element.isEmpty() ? null : element.toString();
        element.setLength(0);
        return text;
    }

    /** The line on which that began. */
    public int firstLine() {
        return firstLine;
    }
}
