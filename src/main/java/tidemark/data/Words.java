package tidemark.data;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tidemark.text.Margin;
import tidemark.text.Spaces;

/**
 * A line of any shape, cut into its words: a row of a drawn table, a tuple, {@code Event{user='a', ts=1}}, a log line.
 * A word that has a label is called by that, and the others {@code word1}, {@code word2} and so on.
 */
record Words(List<String> names, List<String> fields) {
    static final String UNLABELLED = "word";
    private static final int LONGEST = 4_000;

    private static final String TIME =
            "(?:\\d{4}[-/]\\d\\d?[-/]\\d\\d?[ T]{1,2})?\\d\\d?:\\d\\d(?::\\d\\d(?:\\.\\d++|,\\d{3}(?= ))?)?"
                    + "(?:Z|[-+]\\d\\d:?\\d\\d| ?(?i:[AP]M)\\b| (?:UTC|GMT|[A-Z]{1,2}[SD]T)\\b)?";
    private static final String LABEL = "\\p{L}[\\p{L}\\p{N}_.]*+ ?[=:：](?!//) ?";
    private static final String PLAIN = "[^\\s,，;|(){}\\[\\]'\"`]";

    /** A name before a bracket is a type's, as in Event(...) or +I[...]. */
    private static final Pattern WORD = Pattern.compile("(?<type>[-+]?\\p{L}[\\w.$]*+[({\\[])|(?<label>" + LABEL + ")?"
            + "(?:'(?<single>[^']*+)'|\"(?<double>[^\"]*+)\"|(?<time>" + TIME
            + ")|(?<number>\\d++(?: \\d{3}\\b)*+ (?:m?s|secs?|seconds)\\b|\\d{1,3}+(?: \\d{3}\\b)++)|(?<plain>" + PLAIN
            + "++))");

    /** Where commas or bars stand between the fields, a name may have spaces in it. */
    private static final Pattern REST_OF_NAME =
            Pattern.compile("(?: (?!" + LABEL + ")\\p{L}" + PLAIN + "*+)++(?=[,，;|)}\\]\\t])");

    private static final Pattern REMARK = Pattern.compile("\\s(?:#|//|<-|--)\\s?\\D.*");

    static Words of(String line) {
        String text = Margin.removedFrom(Spaces.strip(
                line.length() > LONGEST ? line.substring(0, LONGEST).replaceFirst("\\S*+$", "") : line));
        var words = new Words(new ArrayList<>(), new ArrayList<>());
        if (text.startsWith("|") || text.startsWith("│")) {
            Stream.of(text.substring(1).split("[|│]"))
                    .forEach(cell -> words.add(null, Spaces.strip(cell).replaceFirst("^`(.*)`$", "$1")));
        } else {
            words.cut(REMARK.matcher(ToolOutput.withoutInsert(text)).replaceFirst(""));
        }
        return words;
    }

    private void cut(String text) {
        Matcher word = WORD.matcher(text);
        Matcher rest = REST_OF_NAME.matcher(text);
        for (int at = 0; word.find(at); ) {
            at = word.end();
            String value = Stream.of("single", "double", "time", "number", "plain")
                    .map(word::group)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
            if (value != null
                    && word.group("plain") != null
                    && Character.isLetter(value.charAt(0))
                    && rest.region(at, text.length()).lookingAt()) {
                value += rest.group();
                at = rest.end();
            }
            if (value != null) {
                add(word.group("label"), value);
            }
        }
    }

    private void add(@Nullable String label, String value) {
        String name = label == null ? "" : label.replaceFirst(" ?[=:：] ?$", "").replace('.', '_');
        boolean isUnnamed = name.isEmpty()
                || !Role.matching(names, List.of(Role.normalize(name))).isEmpty();
        names.add(isUnnamed ? UNLABELLED + (names.size() + 1) : name);
        fields.add(value);
    }

    boolean has(String name) {
        return !Role.matching(names, List.of(Role.normalize(name))).isEmpty();
    }

    /** Whether a row has a margin, bars, brackets or labels, which no separator would take off its fields. */
    static boolean isMoreThanFields(String row) {
        String line = Spaces.strip(row);
        boolean hasMillisBeforeWord = line.matches("(?s).*:\\d\\d,\\d{3} +\\[?[A-Za-z].*");
        boolean hasBarsOrBrackets = line.matches("(?s)[(|│].*|[^,\\t]*[({\\[].*[)}\\]][,;]?");
        return !Margin.removedFrom(line).equals(line) || hasMillisBeforeWord || hasBarsOrBrackets || hasLabels(line);
    }

    /** Between tabs or quotes, what looks like a label is the content of a field. */
    private static boolean hasLabels(String line) {
        if (line.contains("\t") || line.contains("\"")) {
            return false;
        }
        Stream<String> labels = of(line).names().stream().filter(name -> !name.matches(UNLABELLED + "\\d+"));
        return labels.count() > 1;
    }
}
