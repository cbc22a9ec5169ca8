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
 * with whatever is said or asked before the next. The first page is the opening and the introduction. What is said or
 * explained after a question waits for the next page, since it could give the answer away.
 */
record Lesson(String name, List<Page> pages) {
    private static final int MAX_LINES = 10_000;

    /** @param command null for any other line */
    record Row(int number, String text, @Nullable Command command, boolean isInput) {
        private boolean isNarration() {
            return command != null && command.isNarration();
        }

        private boolean tells() {
            return isNarration()
                    || (command != null
                            && (command.group() == Command.Group.LOOK || command.group() == Command.Group.UNDERSTAND));
        }
    }

    /** @param heldOver what stood after the question of the page before */
    record Page(List<Row> heldOver, List<Row> own) {
        /** The line that it starts with, and any {@code clock} line before it. */
        private List<Row> opening() {
            long clocks = own.stream()
                    .takeWhile(row -> row.command() == Command.CLOCK)
                    .count();
            return own.stream().limit(clocks + 1).toList();
        }

        boolean startsWithInput() {
            return opening().stream().anyMatch(Row::isInput);
        }

        boolean holdsOverAView() {
            return !heldOver.stream().allMatch(Row::isNarration);
        }

        private boolean asks() {
            return own.stream().anyMatch(row -> row.command() == Command.ASK);
        }
    }

    static Lesson read(ScriptFile file, ReadContext context) throws IOException {
        var pages = new ArrayList<Page>();
        List<Row> held = List.of();
        for (List<Row> rows : cut(file, context)) {
            List<Row> told = toldAfterQuestion(rows);
            pages.add(new Page(
                    held, rows.stream().filter(row -> !told.contains(row)).toList()));
            held = told;
        }
        if (!held.isEmpty()) {
            pages.add(new Page(held, List.of()));
        }
        return new Lesson(file.name(), pages);
    }

    private static List<List<Row>> cut(ScriptFile file, ReadContext context) throws IOException {
        var pages = new ArrayList<List<Row>>(List.of(new ArrayList<>()));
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
                pages.get(pages.size() - 1).add(new Row(row.number(), row.text(), command, isInput));
            }
        }
        return pages;
    }

    /** Null for a line that does not read yet: it may be an event under settings that come earlier in the script. */
    private static @Nullable Line meaning(LineReader reader, String text, ReadContext context) {
        return Refusal.unlessRefused(() -> reader.read(text, context)).orElse(null);
    }

    private static List<Row> toldAfterQuestion(List<Row> page) {
        int question =
                page.stream().map(row -> row.command() == Command.ASK).toList().lastIndexOf(true);
        return question < 0
                ? List.of()
                : page.stream().skip(question).filter(Row::tells).toList();
    }

    /** Its name without any folders. */
    String fileName() {
        return name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
    }

    String title(boolean chinese) {
        return Samples.title(name, pages.get(0).own().stream().map(Row::text), chinese);
    }

    /** The lines with which the page after this one changes the run, as they are written. */
    List<String> openingAfter(int number) {
        List<Row> rows = number < pages.size() ? pages.get(number).opening() : List.of();
        return rows.stream().map(row -> row.text().strip()).toList();
    }

    /** How many of its pages ask something. */
    long questions() {
        return pages.stream().filter(Page::asks).count();
    }
}
