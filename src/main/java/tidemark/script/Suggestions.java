package tidemark.script;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tidemark.data.LayoutAdvice;
import tidemark.data.ReadContext;
import tidemark.engine.Settings;
import tidemark.text.Margin;
import tidemark.text.Refusal;
import tidemark.text.Spaces;
import tidemark.text.Spelling;
import tidemark.text.ZonedTimes;

/** Works out what a line that is not an event was probably meant to be. The line is refused all the same. */
final class Suggestions {

    private static final int LONGEST = 2_000;

    private Suggestions() {}

    /** A more helpful refusal, if there is one. */
    static Refusal of(String text, Refusal refusal, ReadContext context, boolean isData, List<String> rowsBelow) {
        String line = Spaces.strip(text);
        boolean isMisshapen = switch (refusal.kind()) {
            case NOT_AN_EVENT, MISPLACED_FIELDS, MALFORMED_FIELD, BAD_VALUE -> true;
            default -> false;
        };
        if (!isMisshapen || line.length() > LONGEST) {
            return refusal;
        }
        String bare = Margin.removedFrom(line);
        if (!isData && !bare.equals(line) && Command.starting(bare) != null) {
            return new Refusal("pasted", bare);
        }
        // One row with a bad value has its fields in their places.
        boolean isInPlace = refusal.kind() == Refusal.Kind.BAD_VALUE && rowsBelow.isEmpty() && line.matches("[^\\s(]*");
        return (isData ? Optional.<Refusal>empty() : mistypedCommand(line))
                .or(() -> isInPlace ? Optional.empty() : otherLayout(line, rowsBelow, context))
                .orElse(refusal);
    }

    private static Optional<Refusal> mistypedCommand(String line) {
        int end = Spaces.endOfWord(line);
        String word = line.substring(0, end);
        String setting = SettingSyntax.find(word)
                .map(unused -> word)
                .or(() -> FlinkTerm.settingFor(word))
                .orElse(null);
        if (setting != null) {
            return Optional.of(
                    new Refusal(Refusal.Kind.MISTYPED_COMMAND, "commandNear", "set " + setting + line.substring(end)));
        }
        if (line.matches("(nc|ncat|netcat|telnet) .*")) {
            return Optional.of(new Refusal(Refusal.Kind.MISTYPED_COMMAND, "netcat"));
        }
        if (!word.matches("[A-Za-z.?]+") || line.matches("\\S{1,2}\\s+\\d+")) {
            return Optional.empty();
        }
        if (line.matches("(?i)clear|cls")) {
            return Optional.of(new Refusal(Refusal.Kind.MISTYPED_COMMAND, "clear"));
        }
        String meant = Map.of("exit", "quit", "?", "help", "language", "lang", "quiz", "practice", "replay", "load")
                .get(word.toLowerCase(Locale.ROOT));
        return Optional.ofNullable(meant)
                .or(() -> Spelling.nearest(word, Command.words()))
                .map(near -> new Refusal(Refusal.Kind.MISTYPED_COMMAND, "commandNear", near + line.substring(end)));
    }

    static Optional<Refusal> otherLayout(String line, List<String> rowsBelow, ReadContext context) {
        List<String> rows = Stream.concat(Stream.of(line), rowsBelow.stream()).toList();
        return LayoutAdvice.forRows(rows, context).map(advice -> {
            Settings better = advice.settings();
            String sets = String.join("`, `", SettingSyntax.linesBetween(context.settings(), better));
            String time =
                    ZonedTimes.of(better).full(better.millis(advice.first().time()));
            if (rowsBelow.isEmpty() && advice.cleanLine().isPresent()) {
                return new Refusal(
                        Refusal.Kind.OTHER_LAYOUT,
                        "pastedOrLayout",
                        advice.cleanLine().get(),
                        "`" + sets + "`");
            }
            return new Refusal(
                    Refusal.Kind.OTHER_LAYOUT,
                    "layout",
                    "`" + sets + "`",
                    advice.first().key(),
                    time);
        });
    }
}
