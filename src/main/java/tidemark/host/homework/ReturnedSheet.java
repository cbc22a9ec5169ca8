package tidemark.host.homework;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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

    static final int LONGEST_LINE = 400;

    /** Besides the marks of any margin, an editor may have made a line bold, a heading or a row of a table. */
    static final String MARGIN = "(?is)(?:" + Margin.MARK + "|[-#*_|\\s])*+";

    /** A sheet may have been written in either language, whichever it is marked in. */
    static final Pattern OWNER = Pattern.compile(MARGIN + "(?:name|姓名|(sheet|作业编号))[*_\\s]*+[:=][*_\\s]*+(.*)");

    /** At least one. Where there are more, nothing says for certain whose an answer is, so they have none. */
    static List<ReturnedSheet> allIn(Returns.File file, Charset encoding, Roster roster, Set<Integer> askingForCode) {
        List<String> lines = SheetFile.text(file, encoding)
                .lines()
                .map(line -> Spaces.strip(line).replaceAll("([*_ ])\\1{3,}+", "$1$1"))
                .map(line -> line.substring(0, Math.min(LONGEST_LINE, line.length())))
                .filter(line -> !Spaces.plain(line).matches("[>\\s]*+"))
                .toList();
        var codes = new LinkedHashSet<String>();
        var names = new LinkedHashSet<String>();
        for (String line : lines) {
            Matcher field = OWNER.matcher(Spaces.plain(line));
            if (field.matches() && field.group(1) == null) {
                names.add(bare(field.group(2)));
            } else if (field.matches()) {
                codes.add(bare(field.group(2)).toUpperCase(Locale.ROOT).replaceFirst("(?s)[^A-Z].*", ""));
            }
        }
        List<ReturnedSheet> heads = heads(codes, names, roster);
        var answers = new AnswerLines(lines, askingForCode, roster, SheetFile.isWord(file));
        return heads.size() > 1 ? heads : List.of(new ReturnedSheet(first(codes), first(names), answers.answers()));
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

    static String bare(String text) {
        return Spaces.strip(text.replaceAll("^[*_]++|[*_]++$", ""));
    }
}
