package tidemark.script;

import static tidemark.data.Notation.COLUMNS;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tidemark.data.Decoration;
import tidemark.data.Notation;
import tidemark.data.ReadContext;
import tidemark.data.RowReader;
import tidemark.data.Separator;
import tidemark.data.Times;
import tidemark.engine.Settings;
import tidemark.text.Refusal;
import tidemark.text.Spaces;
import tidemark.text.Spelling;

/** Works out what a line that is not an event was probably meant to be. The line is refused all the same. */
final class Suggestions {

    private static final Pattern REMARK = Pattern.compile("\\s|[#(（;`*]|//|<-|--");
    private static final int LONGEST = 500;

    private Suggestions() {}

    /** A more helpful refusal, if there is one. */
    static Refusal of(String text, Refusal refusal, ReadContext context, boolean isData) {
        String line = Spaces.strip(text);
        boolean isMisshapen = Stream.of("notAnEvent", "time", "value", "tooManyFields", "noTime", "quotes")
                .anyMatch(refusal::is);
        if (!isMisshapen || line.length() > LONGEST) {
            return refusal;
        }
        String bare = Decoration.remove(line);
        if (!bare.equals(line) && (RowReader.reads(bare, context) || (!isData && isCommand(bare)))) {
            return new Refusal("pasted", bare);
        }
        return withoutRemark(bare, context)
                .map(clean -> new Refusal("pasted", clean))
                .or(() -> isData ? Optional.empty() : mistypedCommand(line))
                .or(() -> refusal.is("value") || !bare.equals(line) ? Optional.empty() : otherLayout(line, context))
                .orElse(refusal);
    }

    private static Optional<String> withoutRemark(String line, ReadContext context) {
        List<Integer> cuts =
                REMARK.matcher(line).results().map(MatchResult::start).toList();
        for (int i = cuts.size() - 1; i >= 0; i--) {
            String head = Spaces.strip(line.substring(0, cuts.get(i)));
            // A word after a date may be its zone or its time of day, and one after a number its unit.
            String rest = line.substring(cuts.get(i));
            boolean isOfTheTime = rest.matches("[\\s;]+\\d.*|\\s+(m?s|secs?|seconds)")
                    || (head.matches(".*\\d[-/:]\\d.*") && rest.matches("\\s+\\p{L}.*"));
            boolean isRemark = !isOfTheTime && !head.matches(".*[,;，]");
            if (isRemark && RowReader.reads(head, context)) {
                return Optional.of(head);
            }
        }
        return Optional.empty();
    }

    private static Optional<Refusal> mistypedCommand(String line) {
        int end = Spaces.endOfWord(line);
        String word = line.substring(0, end);
        if (SettingSyntax.find(word).isPresent()) {
            return Optional.of(new Refusal("commandNear", "set " + line));
        }
        if (!word.matches("[A-Za-z.?]+") || line.matches("\\S{1,2}\\s+\\d+")) {
            return Optional.empty();
        }
        String meant = Map.of("exit", "quit", "?", "help", "clear", "reset").get(word.toLowerCase(Locale.ROOT));
        return Optional.ofNullable(meant)
                .or(() -> Spelling.nearest(word, Command.words()))
                .map(near -> new Refusal("commandNear", near + line.substring(end)));
    }

    /** The {@code set} lines under which this line would be an event. */
    private static Optional<Refusal> otherLayout(String line, ReadContext context) {
        Settings settings = context.settings();
        for (Separator separator : Stream.concat(
                        Separator.DETECTED.stream(), Stream.of(Separator.PIPE, Separator.SPACE))
                .toList()) {
            List<String> fields = separator.splitIfPossible(line);
            if (fields.size() < 2) {
                continue;
            }
            var lines = new ArrayList<String>();
            if (!Notation.separators(settings).contains(separator)) {
                lines.add("set separator " + Spelling.of(separator));
            }
            List<String> roles = guessRoles(fields, context);
            List<String> current = settings.get(COLUMNS).entries();
            if (!roles.equals(current.subList(0, Math.min(current.size(), roles.size())))) {
                lines.add("set columns " + String.join(",", roles));
            }
            if (roles.isEmpty() || lines.isEmpty()) {
                break;
            }
            return Optional.of(
                    lines.size() == 1
                            ? new Refusal("layout", lines.get(0))
                            : new Refusal("layoutBoth", lines.get(0), lines.get(1)));
        }
        return Optional.empty();
    }

    /** The time is the longest field that reads as one, the key the first that does not, the value the last number. */
    private static List<String> guessRoles(List<String> fields, ReadContext context) {
        int time = -1;
        int key = -1;
        for (int i = 0; i < fields.size(); i++) {
            if (fields.get(i).matches("(Partition|Offset):\\d+")) {
                continue;
            }
            if (!Times.isTime(fields.get(i), context)) {
                key = key < 0 && !isNumber(fields.get(i)) && !fields.get(i).isEmpty() ? i : key;
            } else if (time < 0 || fields.get(i).length() > fields.get(time).length()) {
                time = i;
            }
        }
        // A second field that starts like a time is a mistyped time, not a sign of other columns.
        if (time < 0 || (fields.get(1).matches("\\d.*") && !isNumber(fields.get(1)) && time != 1)) {
            return List.of();
        }
        var roles = new ArrayList<>(Collections.nCopies(fields.size(), "_"));
        roles.set(time, "time");
        IntStream.range(0, fields.size())
                .filter(i -> fields.get(i).matches("Partition:\\d+"))
                .findFirst()
                .ifPresent(i -> roles.set(i, "partition"));
        if (!roles.contains("_")) {
            return List.of();
        }
        roles.set(key >= 0 ? key : roles.indexOf("_"), "key");
        IntStream.range(0, fields.size())
                .filter(i -> roles.get(i).equals("_") && isNumber(fields.get(i)))
                .max()
                .ifPresent(i -> roles.set(i, "value"));
        return roles;
    }

    private static boolean isNumber(String field) {
        return field.matches("[-+]?\\d+(\\.\\d+)?");
    }

    private static boolean isCommand(String line) {
        return Command.named(line.substring(0, Spaces.endOfWord(line))) != null;
    }
}
