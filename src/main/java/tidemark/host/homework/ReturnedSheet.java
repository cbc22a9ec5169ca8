package tidemark.host.homework;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tidemark.host.record.Person;
import tidemark.text.Margin;
import tidemark.text.Refusal;
import tidemark.text.Spaces;

/**
 * What is taken from a file that has come back: whose it says it is, and its answers. Nothing in it is run.
 *
 * @param answers by question. There may be more than one, if a line was written twice
 */
record ReturnedSheet(String code, String name, Map<Integer, List<String>> answers) {
    private static final int MOST_CHARACTERS = 1 << 20;
    private static final int LONGEST_LINE = 400;
    private static final int MOST_ANSWERS_TO_ONE = 10;

    /** Besides the marks of any margin, an editor may have made a line bold, a heading or a row of a table. */
    private static final String MARGIN = "(?is)(?:" + Margin.MARK + "|[-#*_|\\s])*+";

    private static final Pattern OWNER = Pattern.compile(MARGIN + "(name|姓名|sheet)[*_\\s]*+[:=][*_\\s]*+(.*)");
    private static final Pattern ANSWER =
            Pattern.compile(MARGIN + "(?:answer|答案?)[\\s#]*+(\\d{1,3}+)(?!\\d)[*\\s]*+[-:.=)、]?[*\\s]*+(.*)");

    /** {@code 3. no} or {@code Q3: no}, as in a mail. */
    private static final Pattern LISTED = Pattern.compile(
            MARGIN + "(?:(?:q|a|question|第) ?(\\d{1,2}) ?题?[:.)]|(\\d{1,2})(?:[.:](?!\\d)|[)、]))\\s*+(.+)");

    private static final Pattern HEADING = Pattern.compile(MARGIN + "(question|第) ?\\d.*");

    static ReturnedSheet read(Returns.File file, Charset encoding) {
        boolean isWord = file.name().toLowerCase(Locale.ROOT).endsWith(".docx");
        if (file.bytes().length > (isWord ? Returns.MOST_BYTES : MOST_CHARACTERS)) {
            throw new Refusal("sheetSize");
        }
        String text = isWord ? WordDocument.text(file.bytes()) : new String(file.bytes(), encoding);
        if (Spaces.isGarbled(text)) {
            throw new Refusal("sheetEncoding");
        }
        return of(text.lines()
                .map(line -> Spaces.strip(line).replaceAll("([*_ ])\\1{3,}+", "$1$1"))
                .map(line -> Spaces.plain(line.substring(0, Math.min(LONGEST_LINE, line.length()))))
                .filter(line -> !line.matches("[>\\s]*+"))
                .toList());
    }

    private static ReturnedSheet of(List<String> lines) {
        var owner = new HashMap<String, String>();
        var answers = new TreeMap<Integer, List<String>>();
        var listed = new TreeMap<Integer, List<String>>();
        for (int at = 0; at < lines.size(); at++) {
            Matcher field = OWNER.matcher(lines.get(at));
            Matcher answer = ANSWER.matcher(lines.get(at));
            Matcher item = LISTED.matcher(lines.get(at));
            if (field.matches()) {
                owner.putIfAbsent(field.group(1).equalsIgnoreCase("sheet") ? "sheet" : "name", bare(field.group(2)));
            } else if (answer.matches()) {
                String below = at + 1 < lines.size() ? lines.get(at + 1) : "";
                add(answers, answer.group(1), bare(answer.group(2)).isEmpty() ? answerIn(below) : answer.group(2));
            } else if (item.matches()) {
                add(listed, Objects.requireNonNullElse(item.group(1), item.group(2)), item.group(3));
            }
        }
        listed.forEach(answers::putIfAbsent);
        String code = owner.getOrDefault("sheet", "").toUpperCase(Locale.ROOT).replaceFirst("(?s)[^A-Z].*", "");
        return new ReturnedSheet(code, owner.getOrDefault("name", ""), answers);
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

    /** By its code. Only one that has lost that line goes by the name in it, or else by its file's. */
    Optional<Sheet> sheetIn(AnswerKey key, String file) {
        if (!code.isEmpty()) {
            return key.sheets().stream()
                    .filter(sheet -> sheet.code().equals(code))
                    .findFirst();
        }
        String stem = file.replaceFirst("(?s).*[/\\\\]", "").replaceFirst("\\.\\w+$", "");
        List<Person> meant = key.roster().called(name.isEmpty() ? stem : name);
        return key.sheets().stream()
                .filter(sheet -> !answers.isEmpty())
                .filter(sheet -> meant.equals(List.of(sheet.student()))
                        || (name.isEmpty() && meant.isEmpty() && sheet.file().equalsIgnoreCase(stem)))
                .findFirst();
    }

    /** A student may have added their id to their name. */
    boolean hasOtherNameThan(Sheet sheet) {
        String id = Person.fold(sheet.student().id());
        String own = Person.fold(name).replace(id, "").replace("()", "");
        return !own.isEmpty()
                && !Person.fold(name).equals(Person.fold(sheet.student().name()))
                && !own.equals(Person.fold(sheet.student().name()));
    }
}
