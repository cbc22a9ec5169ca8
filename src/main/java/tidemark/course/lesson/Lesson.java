package tidemark.course.lesson;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tidemark.data.ReadContext;
import tidemark.script.Command;
import tidemark.script.Line;
import tidemark.script.LineReader;
import tidemark.script.Samples;
import tidemark.script.ScriptFile;
import tidemark.text.Refusal;

/**
 * A script, cut into the pages that a lesson turns. Each page starts with one thing that changes the run, and goes on
 * with whatever is said or asked before the next. The first page is the opening and the introduction.
 */
record Lesson(String name, List<List<ScriptFile.Row>> pages) {
    private static final int MAX_LINES = 10_000;

    static Lesson read(ScriptFile file, ReadContext context) throws IOException {
        var pages = new ArrayList<List<ScriptFile.Row>>(List.of(new ArrayList<>()));
        boolean hasInputs = false;
        boolean afterClock = false;
        boolean afterSet = false;
        for (ScriptFile.Row row = file.next(context); row != null; row = file.next(context)) {
            if (row.number() > MAX_LINES) {
                throw new Refusal("lessonLength", MAX_LINES);
            }
            Line line = row.isTitle() ? new Line.Skip() : meaning(file.reader(), row.text(), context);
            Command command = line instanceof Line.Call call ? call.command() : null;
            boolean isInput = line == null || line instanceof Line.ForEngine;
            boolean isChange =
                    hasInputs && (command == Command.SET || command == Command.RESET || command == Command.CLOCK);
            if ((isInput && !afterClock) || (isChange && !(afterSet && command == Command.SET))) {
                pages.add(new ArrayList<>());
            }
            // A clock line only says when the next input arrives.
            afterClock = isChange && command == Command.CLOCK;
            afterSet = command == Command.SET;
            hasInputs = isInput || (hasInputs && command != Command.RESET);
            if (!row.isTitle()) {
                pages.get(pages.size() - 1).add(row);
            }
        }
        return new Lesson(file.name(), pages);
    }

    /** Null for a line that does not read yet: it may be an event under settings that come earlier in the script. */
    private static @Nullable Line meaning(LineReader reader, String text, ReadContext context) {
        return Refusal.unlessRefused(() -> reader.read(text, context)).orElse(null);
    }

    /** Its name without any folders. */
    String fileName() {
        return name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
    }

    String title(boolean chinese) {
        return Samples.title(name, pages.get(0).stream().map(ScriptFile.Row::text), chinese);
    }

    /** The line that a page starts with, and any {@code clock} line before it, as they are written. */
    List<String> openingOf(int page) {
        List<ScriptFile.Row> rows = page < pages.size() ? pages.get(page) : List.of();
        List<String> lines = rows.stream().map(row -> row.text().strip()).toList();
        long clocks =
                lines.stream().takeWhile(text -> text.startsWith("clock ")).count();
        return lines.stream().limit(clocks + 1).toList();
    }

    /** How many of its pages ask something. */
    long questions() {
        return pages.stream()
                .filter(page -> page.stream().anyMatch(row -> row.text().strip().matches("(?is)ask(\\s.*)?")))
                .count();
    }
}
