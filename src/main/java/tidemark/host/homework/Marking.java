package tidemark.host.homework;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tidemark.host.record.Person;
import tidemark.host.store.UserFiles;
import tidemark.text.Message;
import tidemark.text.Messages;
import tidemark.text.Spelling;
import tidemark.text.Spreadsheet;
import tidemark.text.Text;

/** {@code homework mark}: a row for every student, feedback for each sheet, and a note on all that needs the teacher. */
public final class Marking {
    private static final String FEEDBACK = "feedback";
    private static final List<String> COLUMNS =
            List.of("student", "score", "out_of", "status", "wrong", "blank", "unreadable", "mistakes", "file", "id");

    /**
     * What a run gives the command line.
     *
     * @param lines of the CSV
     * @param hasReadAll whether every file that was named could be opened
     */
    public record Outcome(List<String> lines, boolean hasReadAll) {}

    private final Path folder;
    private final Marks marks;
    private final Messages messages;
    private final Consumer<Message> notes;
    private boolean hasReadAll = true;

    private Marking(String folder, Messages messages, Consumer<Message> notes) {
        this.marks = new Marks(folder);
        this.messages = messages;
        this.notes = notes;
        try {
            this.folder = UserFiles.path(folder).toRealPath();
        } catch (IOException unreadable) {
            throw UserFiles.unreadable(folder, unreadable);
        }
    }

    /** Each of {@code returned} is a sheet, or a folder or a zip of them. */
    public static Outcome run(
            String folder, List<String> returned, Charset encoding, Messages messages, Consumer<Message> notes) {
        return FolderLock.holding(
                Marks.folderOf(folder), notes, () -> new Marking(folder, messages, notes).mark(returned, encoding));
    }

    private Outcome mark(List<String> returned, Charset encoding) {
        Set<Path> own = Set.of(folder.resolve(AnswerKey.FILE), folder.resolve(Marks.FILE), folder.resolve(FEEDBACK));
        Set<String> hadFeedback = marks.sheetsRead();
        var intake = new Intake(marks, encoding, Returns.foldersInCommon(returned), notes);
        returned.forEach(new Returns(intake::take, intake::keepAsUnreadable, this::fail, own::contains)::search);
        marks.save();
        List<HomeworkResult> results = marks.results();
        results.forEach(this::noteOn);
        writeFeedback(results, hadFeedback);
        Stream<List<?>> rows =
                Stream.concat(Stream.of(COLUMNS), results.stream().map(Marking::row));
        return new Outcome(rows.map(Spreadsheet::line).toList(), hasReadAll);
    }

    private void note(String key, Object... arguments) {
        notes.accept(Message.of(key, arguments));
    }

    private void fail(Message why) {
        hasReadAll = false;
        notes.accept(why);
    }

    private void writeFeedback(List<HomeworkResult> results, Set<String> hadFeedback) {
        var files = new LinkedHashMap<String, UserFiles.Content>();
        var outdated = new ArrayList<String>();
        for (HomeworkResult result : results) {
            Sheet sheet = result.sheet();
            String name = sheet.feedbackFile(marks.key.roster());
            result.counted()
                    .ifPresent(entry ->
                            files.put(feedbackIn(name), out -> out.write(sheet.feedback(entry.marked(), messages))));
            // Its student has been given a namesake since, or the file that it was about no longer counts.
            if (hadFeedback.contains(sheet.code()) && (result.counted().isEmpty() || !name.equals(sheet.file()))) {
                outdated.add(feedbackIn(sheet.file()));
            }
        }
        UserFiles.writeAll(new UserFiles.Target(folder.toString(), true).ownerOnly(), files);
        try {
            for (String name : outdated) {
                Files.deleteIfExists(folder.resolve(UserFiles.path(name)));
            }
        } catch (IOException failure) {
            throw UserFiles.unwritable(folder.resolve(FEEDBACK), failure);
        }
    }

    private static String feedbackIn(String name) {
        return FEEDBACK + "/" + name + ".txt";
    }

    private void noteOn(HomeworkResult result) {
        result.notesOnCopies(messages).forEach(notes);
        switch (result.status()) {
            case MISSING -> note("homework.missing", result.student());
            case UNREADABLE ->
                note("homework.unreadableSheet", result.student(), messages.list(result.unreadable().stream()));
            case NOT_COUNTED -> note("homework.notCounted", result.student(), messages.list(result.files().stream()));
            default -> noteOn(result, result.counted().orElseThrow());
        }
    }

    private void noteOn(HomeworkResult result, HomeworkResult.Entry counted) {
        Person student = result.student();
        String file = counted.submission().file();
        ReturnedSheet returned = counted.submission().returned();
        if (!returned.name().isEmpty()
                && !marks.key.roster().called(returned.name()).contains(student)) {
            note("homework.otherName", file, student, Text.clip(returned.name(), 60));
        }
        if (result.entries().size() > 1) {
            String others = messages.list(result.entries().stream()
                    .skip(1)
                    .map(each -> each.submission().file()));
            note(
                    result.status() == HomeworkResult.Status.RESUBMITTED ? "homework.resubmitted" : "homework.doubled",
                    student,
                    file,
                    others);
        }
        Marked marked = counted.marked();
        if (!marked.blank().isEmpty()) {
            note("homework.blank", student, messages.list(marked.blank().stream()));
        }
        result.notesOnAnswers().forEach(notes);
    }

    private static List<?> row(HomeworkResult result) {
        Marked marked =
                result.counted().map(HomeworkResult.Entry::marked).orElse(new Marked(List.of(), List.of(), Map.of()));
        Object score = result.score().<Object>map(right -> right).orElse("");
        var row = new ArrayList<Object>(
                List.of(result.student().name(), score, result.outOf(), Spelling.of(result.status())));
        List<String> mistakes = marked.mistakes().stream().map(Spelling::of).toList();
        for (List<?> items : List.of(marked.wrong(), marked.blank(), marked.unreadable(), mistakes)) {
            row.add(items.stream().map(Object::toString).collect(Collectors.joining(" ")));
        }
        row.add(result.files().stream().findFirst().orElse(""));
        row.add(result.student().id());
        return row;
    }
}
