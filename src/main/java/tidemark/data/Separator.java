package tidemark.data;

import java.util.List;
import java.util.stream.Stream;
import tidemark.text.Refusal;
import tidemark.text.Spelling;

/** What stands between the fields of an event line. */
public enum Separator {
    AUTO(','),
    COMMA(','),
    TAB('\t'),
    SEMICOLON(';'),
    FULL_WIDTH_COMMA('，'),
    PIPE('|'),
    SPACE(' ');

    /** A line with tabs or semicolons often has commas inside its fields, and seldom the other way round. */
    public static final List<Separator> DETECTED = List.of(TAB, SEMICOLON, COMMA, FULL_WIDTH_COMMA);

    private final char character;

    Separator(char character) {
        this.character = character;
    }

    /** By its name, or as the character itself. */
    public static Separator named(String text) {
        return Stream.of(values())
                .filter(each -> each != AUTO && text.equals(String.valueOf(each.character)))
                .findFirst()
                .orElseGet(() -> Spelling.choice(text, values()));
    }

    /** Quotes anything that could be taken for a command, a comment, a partition or pasted decoration. */
    public static String quoted(String text) {
        boolean isPlain = !text.equalsIgnoreCase("say")
                && (text.isEmpty() || Character.isLetterOrDigit(text.charAt(0)) || text.charAt(0) == '_');
        for (int i = 0; isPlain && i < text.length(); i++) {
            isPlain = Character.isLetterOrDigit(text.charAt(i)) || "_-.=".indexOf(text.charAt(i)) >= 0;
        }
        return isPlain ? text : '"' + text.replace("\"", "\"\"") + '"';
    }

    public boolean isIn(String line) {
        return line.indexOf(character) >= 0;
    }

    /** The fields, without the spaces around them and without empty ones at the end. */
    public List<String> split(String line) {
        return withoutEmptyEnd(splitAll(line));
    }

    /** Likewise, but with as many fields as the line has. */
    List<String> splitAll(String line) {
        return FieldSplitter.split(line, character);
    }

    static List<String> withoutEmptyEnd(List<String> fields) {
        int end = fields.size();
        while (end > 0 && fields.get(end - 1).isEmpty()) {
            end--;
        }
        return end == fields.size() ? fields : fields.subList(0, end);
    }

    /** The fields, or none if the quotes make no sense with this separator. */
    public List<String> splitIfPossible(String line) {
        return Refusal.unlessRefused(() -> split(line)).orElse(List.of());
    }

    /**
     * The separator of this row. Under AUTO it is the first that leaves something like a time where the time belongs,
     * or that the row before had. Failing that it is the first that splits the row at all, for the refusal to go by.
     */
    Separator splitting(String text, Layout roles, Separator previous) {
        if (this != AUTO) {
            return this;
        }
        boolean hasChoice = TAB.isIn(text) || SEMICOLON.isIn(text) || FULL_WIDTH_COMMA.isIn(text);
        return hasChoice ? likeliest(text, roles, previous) : COMMA;
    }

    private static Separator likeliest(String text, Layout roles, Separator previous) {
        Separator first = null;
        for (Separator separator : DETECTED) {
            List<String> fields = separator.splitIfPossible(text);
            if (fields.size() < 2 || (separator == TAB && hasTabAsPadding(text))) {
                continue;
            }
            String time = roles.field(Role.TIME, fields);
            boolean mayBeTime = time.isEmpty() || "-+0123456789".indexOf(time.charAt(0)) >= 0;
            if (mayBeTime || (separator == previous && separator != COMMA)) {
                return separator;
            }
            if (first == null) {
                first = separator;
            }
        }
        return first == null ? COMMA : first;
    }

    /** A tab that indents a row, or stands beside another separator, only lines the fields up. */
    private static boolean hasTabAsPadding(String text) {
        boolean hasOther = COMMA.isIn(text) || SEMICOLON.isIn(text) || FULL_WIDTH_COMMA.isIn(text);
        return Character.isWhitespace(text.charAt(0)) || (hasOther && text.matches("(?s).*([,;，] *\t|\t *[,;，]).*"));
    }
}
