package tidemark.host.homework;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tidemark.host.record.Person;
import tidemark.host.record.Roster;

/**
 * Tells from a file's path who has handed it in. The first student named in it has, since a platform puts the uploader
 * before the name that the file had: {@code Bob Ray_77_assignsubmission_file/Ann Lee.txt} from Moodle,
 * {@code raybob_512_90417_Ann Lee.txt} from Canvas, {@code 2024002-李雷.zip/张伟.docx} from 学习通.
 */
final class Senders {
    private static final Pattern MOODLE = Pattern.compile("(.*?)_\\d*_assignsubmission_.*");
    private static final Pattern CANVAS = Pattern.compile("(\\D+?)_(?:(?i:late)_)?\\d{3,}_\\d{4,}_.*");

    /** Chinese has no spaces, so each of its characters is a word. */
    private static final Pattern WORD = Pattern.compile("\\p{IsHan}|\\d+|[\\p{L}&&\\P{IsHan}]+");

    /** One letter, or a number of three digits, is in many a path that is nobody's. */
    private static final Pattern TOO_COMMON = Pattern.compile("[a-z]?|\\d{1,3}");

    private static final int MOST_WORDS = 16;

    /** A student's own folder may have two: their own, and a classmate's. */
    private static final int MANY_SHEETS = 3;

    private final Map<String, Set<Person>> bySpelling = new HashMap<>();
    private final Map<List<String>, Set<String>> sheetsByFolder = new HashMap<>();
    private final Set<String> teachersFolders = new HashSet<>(Set.of("", ".", ".."));
    private final Roster roster;

    /** The folders that lead to the homework's own are the teacher's, even if a student is called like one of them. */
    Senders(AnswerKey key, Path homework) {
        this.roster = key.roster();
        Collections.addAll(teachersFolders, partsOf(homework.toAbsolutePath().toString()));
        key.sheets().forEach(this::add);
    }

    private void add(Sheet sheet) {
        Person student = sheet.student();
        var spellings = new ArrayList<>(List.of(words(sheet.file()), words(student.id())));
        spellings.add(words(student.id() + " " + student.name()));
        turnsOf(student.name()).forEach(name -> spellings.add(words(name)));
        spellings.stream()
                .map(words -> String.join("", words))
                .filter(spelling -> !TOO_COMMON.matcher(spelling).matches())
                .forEach(spelling -> bySpelling
                        .computeIfAbsent(spelling, unused -> new LinkedHashSet<>())
                        .add(student));
    }

    /** The family name may stand first or last. A name is turned only at a space, or 软件工程-李雷 would name 李程. */
    private static List<String> turnsOf(String name) {
        var parts = new ArrayList<>(List.of(name.split(" ", -1)));
        var turns = new ArrayList<String>();
        while (turns.size() < parts.size()) {
            turns.add(String.join(" ", parts));
            Collections.rotate(parts, 1);
        }
        return turns;
    }

    /** A classmate's name on the sheet makes it theirs, wherever it lies. */
    Sender of(Submission submission, Person owner) {
        String signature = submission.returned().name();
        List<Person> called = roster.called(signature);
        var signer = new Sender(called.isEmpty() ? firstNamedIn(List.of(signature)) : called, false);
        return signer.isClassmateOf(owner) ? signer : ofFile(submission.file(), submission.namedFolders());
    }

    /**
     * The folders that the teacher has named are the teacher's own, unless a platform has made them, or the last is called
     * just as a student is: {@code Ann/in} says nothing, and {@code back/Ann} does.
     */
    Sender ofFile(String path, int namedFolders) {
        List<String> parts = partsBelowTheTeachers(path);
        int lastNamed = namedFolders - 1 - (partsOf(path).length - parts.size());
        var mentions = new ArrayList<Set<Person>>();
        for (int at = 0; at < parts.size(); at++) {
            for (Pattern platform : List.of(MOODLE, CANVAS)) {
                Matcher upload = platform.matcher(parts.get(at));
                if (upload.matches()) {
                    return uploader(upload.group(1));
                }
            }
            // Where the sheets of many lie, "spring 2027" is not the id 2027, and "to mark" is not Mark.
            int fewestWords = holdsMany(parts.subList(0, at + 1)) ? 2 : 1;
            if (at > lastNamed || (at == lastNamed && bySpelling.containsKey(String.join("", words(parts.get(at)))))) {
                mentions.addAll(mentionsIn(parts.get(at), fewestWords));
            }
        }
        return new Sender(firstOf(mentions), false);
    }

    /** Notes whose sheet lies in each folder of this path. */
    void noteFoldersOf(Submission submission) {
        List<String> parts = partsBelowTheTeachers(submission.file());
        for (int depth = 1; depth < parts.size(); depth++) {
            sheetsByFolder
                    .computeIfAbsent(parts.subList(0, depth), unused -> new HashSet<>())
                    .add(submission.sheet());
        }
    }

    private boolean holdsMany(List<String> folder) {
        return sheetsByFolder.getOrDefault(folder, Set.of()).size() >= MANY_SHEETS;
    }

    private List<String> partsBelowTheTeachers(String path) {
        return Stream.of(partsOf(path.replaceFirst("\\.\\w+$", "")))
                .dropWhile(teachersFolders::contains)
                .toList();
    }

    /** A platform may write 李雷 as 雷 李. */
    private Sender uploader(String name) {
        List<Person> named = firstNamedIn(turnsOf(name));
        return new Sender(named, named.isEmpty());
    }

    private List<Person> firstNamedIn(List<String> texts) {
        return firstOf(
                texts.stream().flatMap(text -> mentionsIn(text, 1).stream()).toList());
    }

    /** What follows a name can only tell its namesakes apart, as an id does. */
    private static List<Person> firstOf(List<Set<Person>> mentions) {
        var first = new ArrayList<Person>();
        for (Set<Person> named : mentions) {
            if (first.isEmpty()) {
                first.addAll(named);
            } else if (!Collections.disjoint(first, named)) {
                first.retainAll(named);
            }
        }
        return first;
    }

    /** From the left, and each as long as it can be: 张伟东 is no mention of 张伟 if both are students. */
    private List<Set<Person>> mentionsIn(String text, int fewestWords) {
        List<String> words = words(text);
        var mentions = new ArrayList<Set<Person>>();
        int from = 0;
        while (from < words.size()) {
            int to = Math.min(words.size(), from + MOST_WORDS);
            while (to > from && !bySpelling.containsKey(String.join("", words.subList(from, to)))) {
                to--;
            }
            if (to - from >= fewestWords) {
                mentions.add(bySpelling.get(String.join("", words.subList(from, to))));
            }
            from = Math.max(to, from + 1);
        }
        return mentions;
    }

    static String[] partsOf(String path) {
        return path.split("[/\\\\]", -1);
    }

    /** Without case, accents or punctuation, all of which a platform may drop. */
    private static List<String> words(String text) {
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKD).replaceAll("\\p{M}", "");
        return WORD.matcher(plain.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
