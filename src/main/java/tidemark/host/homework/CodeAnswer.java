package tidemark.host.homework;

import java.util.List;
import java.util.regex.Pattern;
import tidemark.course.code.StrategyReader;
import tidemark.host.record.Roster;

/** Code on a returned sheet, which may run over several lines. */
final class CodeAnswer {
    private static final Pattern FENCE = Pattern.compile("```\\w*");

    /** How a mail ends, or goes on to the one that it answers. Any other words may take the code back. */
    private static final Pattern CLOSING = Pattern.compile("(?i)[-_=—]{2,}(?:[^-]*(?:original|forwarded|原始邮件|原邮件).*)?"
            + "|(?:(?:many )?thanks|thank you|(?:best |kind )?regards|best(?: wishes)?|cheers|(?:yours )?sincerely"
            + "|谢谢(?:老师)?|此致)[,.!，。！]?"
            + "|sent from my .*|发自我的.*|on .* wrote:|.*写道[:：]|(?:from|发件人)[:：].*|tidemark (?:homework|作业)");

    private CodeAnswer() {}

    /**
     * As one line. All that is not surely a signature stays in it, so that it is judged whole or not at all.
     *
     * @param first what follows the answer's label
     * @param below the lines from there to the sheet's next heading
     */
    static String of(String first, List<String> below, Roster roster) {
        List<String> lines =
                below.stream().map(line -> line.replaceFirst("^[>\\s]++", "")).toList();
        List<String> code = lines.stream()
                .takeWhile(line ->
                        !CLOSING.matcher(line).matches() && roster.called(line).isEmpty())
                .toList();
        boolean hasCodeAfterClosing = lines.stream()
                .skip(code.size())
                .anyMatch(line -> StrategyReader.isAttempt(line) || StrategyReader.goesOn(line));
        var whole = new StringBuilder(FENCE.matcher(first).matches() ? "" : first);
        for (String line : hasCodeAfterClosing ? lines : code) {
            if (!FENCE.matcher(line).matches()) {
                whole.append(' ').append(line);
            }
        }
        return whole.toString();
    }

    /** As it is typed, Word curls every quote, and makes a dash of a hyphen that follows a space. */
    static String asTypedIntoWord(String code) {
        return code.replaceAll("[‘’]", "'").replaceAll("[“”]", "\"").replace(" –", " -");
    }
}
