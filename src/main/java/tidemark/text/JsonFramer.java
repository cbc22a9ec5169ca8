package tidemark.text;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts a JSON array, or objects that are printed over several lines each, into one line for each object. */
public final class JsonFramer {
    /** Stands for the end of an array that has no closing bracket. */
    public static final String UNCLOSED = "[…";

    private static final int LONGEST_START = 1_024;
    private static final Pattern START = Pattern.compile("[\\s\\ufeff]*(\\[\\s*\\{|\\{ *[\\r\\n]\\s*\")");

    private final StringBuilder element = new StringBuilder();
    private final int longest;
    private int objects;
    private int arrays;
    private char last;
    private boolean inArray;
    private boolean inString;
    private boolean isEscaped;
    private int line = 1;
    private int lineOfLast;
    private int firstLine;
    private int takenLine;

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

    /** Takes the next character. If that ends an object, or something else that stands among them, returns that. */
    public @Nullable String add(char c) {
        String unclosed = cannotGoOnWith(c) ? take() : null;
        inArray &= unclosed == null || c == '{';
        boolean endsLine = c == '\n' || c == '\r';
        line += c == '\n' ? 1 : 0;
        if (element.isEmpty() && (c == '[' || c == ']' || c == ',' || Spaces.isSpace(c))) {
            inArray = c == '[' || (inArray && c != ']');
            return unclosed;
        }
        firstLine = element.isEmpty() ? line : firstLine;
        if (element.length() <= longest) {
            element.append(endsLine && !inString ? ' ' : c);
        }
        boolean ends = element.charAt(0) == '{' ? closes(c, endsLine) : endsLine || (inArray && c == ',');
        return ends ? take() : unclosed;
    }

    /** An object that lacks its closing brace must not swallow those after it. */
    private boolean cannotGoOnWith(char c) {
        boolean needsName = objects > 0 && arrays <= 0 && last != ':';
        return needsName && line > lineOfLast && !Spaces.isSpace(c) && "\"},:".indexOf(c) < 0;
    }

    /** Nor must a stray quote, and no string goes on beyond its line. */
    private boolean closes(char c, boolean endsLine) {
        if (!inString && !Spaces.isSpace(c)) {
            objects += c == '{' ? 1 : c == '}' ? -1 : 0;
            arrays += c == '[' ? 1 : c == ']' ? -1 : 0;
            last = c;
            lineOfLast = line;
        }
        inString = !endsLine && inString != (c == '"' && !isEscaped);
        isEscaped = c == '\\' && !isEscaped;
        return objects == 0;
    }

    /** At the end of the text: an object that was cut short, or else a stand-in for an array that was, or else null. */
    public @Nullable String rest() {
        firstLine = element.isEmpty() ? line : firstLine;
        element.append(inArray && element.isEmpty() ? UNCLOSED : "");
        inArray = false;
        return take();
    }

    private @Nullable String take() {
        String text = element.isEmpty() ? null : element.toString();
        element.setLength(0);
        objects = 0;
        arrays = 0;
        takenLine = firstLine;
        return text;
    }

    public boolean isBetweenObjects() {
        return element.isEmpty();
    }

    /** The line on which the last that was returned began. */
    public int firstLine() {
        return takenLine;
    }
}
