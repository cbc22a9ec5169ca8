package tidemark.data;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import tidemark.text.Refusal;

/** The {@code pattern} setting: a regular expression that is found in each line, whose named groups are its columns. */
public record LinePattern(String text) {
    public static final LinePattern OFF = new LinePattern("off");

    private static final Pattern GROUP = Pattern.compile("(?<!\\\\)\\(\\?<([a-zA-Z][a-zA-Z0-9]*)>");

    /** A sound pattern looks at a line's characters a few thousand times. This many looks take about 20 ms. */
    private static final int MOST_LOOKS = 5_000_000;

    public static LinePattern parse(String text) {
        if (text.equalsIgnoreCase(OFF.text)) {
            return OFF;
        }
        var pattern = new LinePattern(text);
        try {
            Pattern.compile(text);
        } catch (PatternSyntaxException malformed) {
            throw new Refusal("pattern", malformed.getDescription(), malformed.getIndex() + 1);
        }
        if (Role.TIME.candidatesIn(pattern.groups()).isEmpty()) {
            throw new Refusal("patternTime");
        }
        return pattern;
    }

    List<String> groups() {
        return GROUP.matcher(text).results().map(group -> group.group(1)).toList();
    }

    /** The pattern at work for one source. Once it has run away it is not tried again, or every line would wait for it. */
    final class Reader {
        private final Matcher matcher = Pattern.compile(text).matcher("");
        private final List<String> groups = groups();
        private boolean hasRunAway;

        List<String> fields(String line) {
            try {
                if (!hasRunAway && matcher.reset(new Rationed(line)).find()) {
                    return groups.stream()
                            .map(name -> Objects.toString(matcher.group(name), ""))
                            .toList();
                }
            } catch (RunAway | StackOverflowError endless) {
                hasRunAway = true;
            } catch (IllegalArgumentException noSuchGroup) {
                throw new Refusal("patternTime");
            }
            throw new Refusal(hasRunAway ? "patternRunsAway" : "noMatch");
        }
    }

    private static final class RunAway extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private static final class Rationed implements CharSequence {
        private final String line;
        private int looks;

        Rationed(String line) {
            this.line = line;
        }

        @Override
        public char charAt(int index) {
            if (++looks > MOST_LOOKS) {
                throw new RunAway();
            }
            return line.charAt(index);
        }

        @Override
        public int length() {
            return line.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return line.substring(start, end);
        }

        @Override
        public String toString() {
            return line;
        }
    }
}
