package tidemark.host.homework;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tidemark.host.record.Roster;
import tidemark.text.Spaces;

/** Finds the answers among the lines of a returned sheet. */
final class AnswerLines {
    private static final int MOST_ANSWERS_TO_ONE = 10;

    private static final Pattern ANSWER = Pattern.compile(
            ReturnedSheet.MARGIN + "(?:answer|答案?)[\\s#]*+(\\d{1,3}+)(?!\\d)[*\\s]*+[-:.=)、]?[*\\s]*+(.*)");

    /** {@code 3. no} or {@code Q3: no}, as in a mail. */
    private static final Pattern LISTED = Pattern.compile(ReturnedSheet.MARGIN
            + "(?:(?:q|a|question|第) ?(\\d{1,2}) ?题?[:.)]|(\\d{1,2})(?:[.:](?!\\d)|[)、]))\\s*+(.+)");

    private static final Pattern HEADING = Pattern.compile(ReturnedSheet.MARGIN + "(question|第) ?\\d.*");

    private final List<String> typed;

    /** Full-width characters read as their usual forms, but not in code, which would not compile with them. */
    private final List<String> plain;

    private final Set<Integer> askingForCode;
    private final Roster roster;
    private final boolean isFromWord;

    AnswerLines(List<String> lines, Set<Integer> askingForCode, Roster roster, boolean isFromWord) {
        this.typed = lines;
        this.plain = lines.stream().map(Spaces::plain).toList();
        this.askingForCode = askingForCode;
        this.roster = roster;
        this.isFromWord = isFromWord;
    }

    /** By question. */
    Map<Integer, List<String>> answers() {
        var answers = new TreeMap<Integer, List<String>>();
        var listed = new TreeMap<Integer, List<String>>();
        for (int at = 0; at < plain.size(); at++) {
            Matcher answer = ANSWER.matcher(plain.get(at));
            Matcher item = LISTED.matcher(plain.get(at));
            if (answer.matches()) {
                int number = Integer.parseInt(answer.group(1));
                add(answers, number, answerAt(at, number, answer.group(2)));
            } else if (item.matches()) {
                int number = Integer.parseInt(Objects.requireNonNullElse(item.group(1), item.group(2)));
                add(listed, number, answerAt(at, number, item.group(3)));
            }
        }
        listed.forEach(answers::putIfAbsent);
        return answers;
    }

    /** The line below an empty answer is that answer, unless it is the sheet's next. */
    private String answerAt(int at, int number, String afterLabel) {
        if (askingForCode.contains(number)) {
            return codeAt(at, afterLabel);
        }
        boolean isBelow = ReturnedSheet.bare(afterLabel).isEmpty() && at + 1 < plain.size() && !isSheets(at + 1);
        return isBelow ? plain.get(at + 1).replaceFirst("^[>\\s]++(?!=)", "") : afterLabel;
    }

    private String codeAt(int at, String afterLabel) {
        int end = at + 1;
        while (end < plain.size()
                && !isSheets(end)
                && !LISTED.matcher(plain.get(end)).matches()) {
            end++;
        }
        String first = ReturnedSheet.bare(endAsTyped(typed.get(at), afterLabel));
        String code = CodeAnswer.of(first, typed.subList(at + 1, end), roster);
        String kept = code.substring(0, Math.min(ReturnedSheet.LONGEST_LINE, code.length()));
        return isFromWord ? CodeAnswer.asTypedIntoWord(kept) : kept;
    }

    /** The end of a line that reads as this in plain characters. */
    private static String endAsTyped(String line, String plainEnd) {
        int from = 0;
        while (Spaces.plain(line.substring(from)).length() > plainEnd.length()) {
            from++;
        }
        return line.substring(from);
    }

    private boolean isSheets(int at) {
        return Stream.of(HEADING, ANSWER, ReturnedSheet.OWNER)
                .anyMatch(each -> each.matcher(plain.get(at)).matches());
    }

    private static void add(Map<Integer, List<String>> answers, int number, String text) {
        String answer = ReturnedSheet.bare(text);
        if (!answer.isEmpty()) {
            List<String> all = answers.computeIfAbsent(number, unused -> new ArrayList<>());
            if (all.size() < MOST_ANSWERS_TO_ONE && !all.contains(answer)) {
                all.add(answer);
            }
        }
    }
}
