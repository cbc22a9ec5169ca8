package tidemark.course.code;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tidemark.engine.EpochUnit;
import tidemark.text.Refusal;

/** Answers for the reader, the compiler and the planner to agree on. */
final class Answers {
    private static final Pattern TOKEN = Pattern.compile("'[^']*'|\\w+|->|\\S");

    private Answers() {}

    /** Of rows such as {@code FRACTION | code}, the verdict on each code. */
    static Map<String, String> table(String rows) {
        var verdicts = new LinkedHashMap<String, String>();
        rows.lines().map(row -> row.split(" *\\| ", 2)).forEach(row -> verdicts.put(row[1], row[0]));
        return verdicts;
    }

    static Optional<WrittenStrategy> read(String code, EpochUnit unit) {
        return Refusal.unlessRefused(() -> StrategyReader.read(code, unit, true, 300));
    }

    /** The flaw, or the milliseconds, or why the code is not judged. */
    static String verdict(String code, EpochUnit unit) {
        try {
            WrittenStrategy written = StrategyReader.read(code, unit, true, 300);
            if (written instanceof WrittenStrategy.InJava java) {
                return java.bound() + (java.idleness() == 0 ? "" : " idle " + java.idleness());
            }
            return written instanceof WrittenStrategy.Flawed flawed
                    ? flawed.flaw().name()
                    : Long.toString(((WrittenStrategy.InSql) written).lag());
        } catch (Refusal notJudged) {
            return StrategyReader.causeOf(notJudged).key();
        }
    }

    /** Without what only surrounds the code: backticks, and a last semicolon or comma. */
    static String bare(String answer) {
        return answer.replaceFirst("^(`+)(.*)\\1$", "$2").replaceFirst("[;,]$", "");
    }

    /** With each token in turn dropped, doubled, swapped with the next, or misspelled. */
    static Stream<String> mutations(String code) {
        List<String> tokens =
                TOKEN.matcher(code).results().map(MatchResult::group).toList();
        var all = new ArrayList<String>();
        for (int at = 0; at < tokens.size(); at++) {
            String token = tokens.get(at);
            for (String other : List.of(
                    "",
                    token + " " + token,
                    token + "s",
                    token + "0",
                    token.substring(1),
                    token.substring(0, token.length() - 1),
                    token.toLowerCase(Locale.ROOT),
                    token.toUpperCase(Locale.ROOT))) {
                var changed = new ArrayList<>(tokens);
                changed.set(at, other);
                all.add(String.join(" ", changed));
            }
            var swapped = new ArrayList<>(tokens);
            Collections.swap(swapped, at, Math.min(at + 1, tokens.size() - 1));
            all.add(String.join(" ", swapped));
        }
        return all.stream().distinct();
    }
}
