package tidemark.host.web;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tidemark.Seeds;
import tidemark.data.JsonRow;
import tidemark.host.web.CompiledCore.Call;

/** Patterns must find in Chromium what they find on the JVM. */
class CompiledPatternsIT {
    private static CompiledCore core;

    @BeforeAll
    static void open() {
        core = new CompiledCore();
    }

    @AfterAll
    static void close() {
        core.close();
    }

    @Test
    void everyPatternFindsTheSame() throws Exception {
        List<String> all = Bytecode.textsInTestsOf("data|course|job|text|host/homework");
        List<String> texts = IntStream.of(Seeds.of(all.size()))
                .mapToObj(all::get)
                .filter(text -> text.length() < 200)
                .toList();
        var lines = new ArrayList<>(CompiledCoreIT.sectionsOf("browser/computed-patterns.txt"));
        CompiledCoreIT.sectionsOf("jobs.txt").forEach(job -> lines.add("job\n" + job + "\n."));
        assertFindTheSame(CorePatterns.reachedBy(lines).stream(), texts);
    }

    /** A user's own pattern can be anything. No captured group here is empty, since the JVM keeps only some of those. */
    @Test
    void randomPatternsFindTheSame() {
        List<String> texts = List.of("", "a", "ab", "aab ba", "Ab\nab\n", "a-b_1 é中", "abab\r\n", "]b]");
        assertFindTheSame(
                IntStream.of(Seeds.of(7_000))
                        .mapToObj(seed -> randomPattern(new Random(seed * 0x9E3779B97F4A7C15L), 2)),
                texts);
    }

    private static String randomPattern(Random random, int depth) {
        String[] letters =
                "a b a B . \\w \\S \\n [ab] [^a] []a-] [\\w&&[^b]] \\p{L} \\P{IsHan} \\x61 \\Q-\\E".split(" ");
        String[] places = "^ $ \\b \\B \\z \\Z | | (?i) (?m) (?s) (?<=a) (?<!a|b{1,2})".split(" ");
        String[] groups = "( ( (?: (?> (?= (?! (?i:".split(" ");
        String[] counts = ",,,,?,*,+,??,*?,+?,?+,*+,++,{2},{1,2}".split(",(?!2)");
        var pattern = new StringBuilder();
        for (int parts = 1 + random.nextInt(3); parts > 0; parts--) {
            pattern.append(random.nextInt(3) == 0 ? places[random.nextInt(places.length)] : "");
            pattern.append(
                    depth > 0 && random.nextInt(3) == 0
                            ? group(groups[random.nextInt(groups.length)], randomPattern(random, depth - 1))
                            : letters[random.nextInt(letters.length)]);
            pattern.append(counts[random.nextInt(counts.length)]);
        }
        return pattern.toString();
    }

    private static String group(String opening, String content) {
        return opening.equals("(") ? "((?:" + content + ").)" : opening + content + ")";
    }

    private static void assertFindTheSame(Stream<String> patterns, List<String> texts) {
        Stream<Call> finds = patterns.map(Pattern::compile)
                .map(pattern -> new Call(
                        "matches",
                        pattern.pattern(),
                        texts.stream()
                                .map(text -> matchesOf(pattern.matcher(text)) + "\n")
                                .collect(Collectors.joining())));
        var setUp =
                new Call("texts", texts.stream().map(JsonRow::quote).toList().toString(), "");
        core.assertGives(Stream.concat(Stream.of(setUp), finds).map(List::of).toList());
    }

    private static String matchesOf(Matcher matcher) {
        var found = new StringBuilder().append(matcher.matches());
        for (matcher.reset(); matcher.find(); found.append(';')) {
            for (int group = 0; group <= matcher.groupCount(); group++) {
                found.append(' ').append(matcher.start(group)).append('-').append(matcher.end(group));
            }
        }
        return found.toString();
    }
}
