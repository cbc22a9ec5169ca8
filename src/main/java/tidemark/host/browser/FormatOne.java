package tidemark.host.browser;

import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import tidemark.course.lesson.LessonCommands;
import tidemark.data.JsonRow;
import tidemark.script.NamedFiles;
import tidemark.text.Refusal;

/**
 * Migrates a browser's progress of format 1. That is one object, with an entry for each page and version of a lesson, as
 * in {@code "07-late-data.html-5f3a": {"first": {"2": true}, "page": 3, "done": false, "at": 1790000000000}}. Its pages
 * count from 0. It is left as it is, and adds only what format 2 lacks.
 */
final class FormatOne {
    static final String KEY = "tidemark-course";

    private FormatOne() {}

    static void migrate(String stored, NamedFiles files, StoredProgress progress) {
        for (String lesson : files.course()) {
            try {
                newestFor(lesson, JsonRow.parse(stored)).ifPresent(entry -> migrate(lesson, entry, files, progress));
            } catch (Refusal | NumberFormatException damaged) {
                // What could not be read counted as nothing in format 1 too.
            }
        }
    }

    private static void migrate(String lesson, JsonRow entry, NamedFiles files, StoredProgress progress) {
        entry.object("first")
                .asMap()
                .forEach((page, isRight) -> progress.onTry(lesson, Integer.parseInt(page) + 1, isRight.equals("true")));
        progress.onPage(lesson, entry.number("page") + 1);
        if (entry.text("done").equals("true") && !progress.isDone(lesson)) {
            progress.onDone(lesson, LessonCommands.questionsIn(lesson, files));
        }
    }

    private static Optional<JsonRow> newestFor(String lesson, JsonRow entries) {
        String wanted = lettersOf(lesson.replaceFirst("\\.\\w+$", ""));
        return entries.names().stream()
                .filter(id -> lettersOf(id.replaceFirst("\\.html-\\w*$", "")).equals(wanted))
                .map(entries::object)
                .max(Comparator.comparingLong(entry -> Long.parseLong(entry.text("at"))));
    }

    /** A page's name had a dash for any other character of the lesson's. */
    private static String lettersOf(String name) {
        var letters = new StringBuilder();
        name.codePoints().filter(Character::isLetterOrDigit).forEach(letters::appendCodePoint);
        return letters.toString().toLowerCase(Locale.ROOT);
    }
}
