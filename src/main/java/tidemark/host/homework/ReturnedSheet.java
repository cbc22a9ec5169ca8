package tidemark.host.homework;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tidemark.course.code.StrategyReader;
import tidemark.host.record.Person;
import tidemark.host.record.Roster;
import tidemark.text.Margin;
import tidemark.text.Spaces;

/**
 * What is taken from a file that has come back: whose it says it is, and its answers. Nothing in it is run.
 *
 * @param answers by question. There may be more than one, if a line was written twice
 */
record ReturnedSheet(String code, String name, Map<Integer, List<String>> answers) {
    /** Of a file that could not be read. */
    static final ReturnedSheet NOTHING = new ReturnedSheet("", "", Map.of());

    private static final int LONGEST_LINE = 400;
    private static final int MOST_ANSWERS_TO_ONE = 10;

    /** Besides the marks of any margin, an editor may have made a line bold, a heading or a row of a table. */
    private static final String MARGIN = "(?is)(?:" + Margin.MARK + "|[-#*_|\\s])*+";

    /** A sheet may have been written in either language, whichever it is marked in. */
    private static final Pattern OWNER = Pattern.compile(MARGIN + "(?:name|姓名|(sheet|作业编号))[*_\\s]*+[:=][*_\\s]*+(.*)");

    private static final Pattern ANSWER =
            Pattern.compile(MARGIN + "(?:answer|答案?)[\\s#]*+(\\d{1,3}+)(?!\\d)[*\\s]*+[-:.=)、]?[*\\s]*+(.*)");

    /** {@code 3. no} or {@code Q3: no}, as in a mail. */
    private static final Pattern LISTED = Pattern.compile(
            MARGIN + "(?:(?:q|a|question|第) ?(\\d{1,2}) ?题?[:.)]|(\\d{1,2})(?:[.:](?!\\d)|[)、]))\\s*+(.+)");

    private static final Pattern LABEL = Pattern.compile("[^(（]{0,20}?[\\d０-９][\\s*]*[:：.．、)）][\\s\\u3000\\u00a0]*");
    private static final Pattern HEADING = Pattern.compile(MARGIN + "(question|第) ?\\d.*");

    /** At least one. Where there are more, nothing says for certain whose an answer is, so they have none. */
    static List<ReturnedSheet> allIn(Returns.File file, Charset encoding, Roster roster) {
        List<String> lines = SheetFile.text(file, encoding)
                .lines()
                .map(line -> Spaces.strip(line).replaceAll("([*_ ])\\1{3,}+", "$1$1"))
                .map(line -> plain(line.substring(0, Math.min(LONGEST_LINE, line.length()))))
                .filter(line -> !line.matches("[>\\s]*+"))
                .toList();
        var codes = new LinkedHashSet<String>();
        var names = new LinkedHashSet<String>();
        for (String line : lines) {
            Matcher field = OWNER.matcher(line);
            if (field.matches() && field.group(1) == null) {
                names.add(bare(field.group(2)));
            } else if (field.matches()) {
                codes.add(bare(field.group(2)).toUpperCase(Locale.ROOT).replaceFirst("(?s)[^A-Z].*", ""));
            }
        }
        List<ReturnedSheet> heads = heads(codes, names, roster);
        return heads.size() > 1 ? heads : List.of(new ReturnedSheet(first(codes), first(names), answersIn(lines)));
    }

    /** Full-width characters read as their usual forms, but not in code, which would not compile with them. */
    private static String plain(String line) {
        Matcher label = LABEL.matcher(line);
        int code = !StrategyReader.isAttempt(line) ? line.length() : label.lookingAt() ? label.end() : 0;
        return Spaces.plain(line.substring(0, code)) + line.substring(code);
    }

    /** One for each code, or if more students are named, for each of those. A reply that quotes its sheet has the same head twice. */
    private static List<ReturnedSheet> heads(Set<String> codes, Set<String> names, Roster roster) {
        List<ReturnedSheet> byCode = codes.stream()
                .filter(code -> code.length() == Sheet.CODE_LENGTH)
                .map(code -> new ReturnedSheet(code, "", Map.of()))
                .toList();
        var named = new HashSet<Person>();
        var byName = new ArrayList<ReturnedSheet>();
        for (String name : names) {
            List<Person> called = roster.called(name);
            if (!called.isEmpty() && Collections.disjoint(named, called)) {
                named.addAll(called);
                byName.add(new ReturnedSheet("", name, Map.of()));
            }
        }
        return byCode.size() >= byName.size() ? byCode : byName;
    }

    private static String first(Set<String> texts) {
        return texts.stream().findFirst().orElse("");
    }

    private static Map<Integer, List<String>> answersIn(List<String> lines) {
        var answers = new TreeMap<Integer, List<String>>();
        var listed = new TreeMap<Integer, List<String>>();
        for (int at = 0; at < lines.size(); at++) {
            Matcher answer = ANSWER.matcher(lines.get(at));
            Matcher item = LISTED.matcher(lines.get(at));
            if (answer.matches()) {
                String below = at + 1 < lines.size() ? lines.get(at + 1) : "";
                add(answers, answer.group(1), bare(answer.group(2)).isEmpty() ? answerIn(below) : answer.group(2));
            } else if (item.matches()) {
                add(listed, Objects.requireNonNullElse(item.group(1), item.group(2)), item.group(3));
            }
        }
        listed.forEach(answers::putIfAbsent);
        return answers;
    }

    /** The line below an empty answer is that answer, unless it is the sheet's next. */
    private static String answerIn(String below) {
        boolean isSheets = Stream.of(HEADING, ANSWER, OWNER)
                .anyMatch(each -> each.matcher(below).matches());
        return isSheets ? "" : below.replaceFirst("^[>\\s]++(?!=)", "");
    }

    private static String bare(String text) {
        return Spaces.strip(text.replaceAll("^[*_]++|[*_]++$", ""));
    }

    private static void add(Map<Integer, List<String>> answers, String number, String text) {
        if (!bare(text).isEmpty()) {
            List<String> all = answers.computeIfAbsent(Integer.parseInt(number), unused -> new ArrayList<>());
            if (all.size() < MOST_ANSWERS_TO_ONE && !all.contains(bare(text))) {
                all.add(bare(text));
            }
        }
    }
}
