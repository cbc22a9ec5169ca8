package tidemark.host.homework;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import tidemark.host.record.Person;
import tidemark.host.store.UserFiles;
import tidemark.text.Message;
import tidemark.text.Messages;
import tidemark.text.Refusal;
import tidemark.text.Spelling;
import tidemark.text.Spreadsheet;
import tidemark.text.Text;

/** {@code homework mark}: a row for every student, feedback for each sheet, and a note on all that needs the teacher. */
public final class Marking {
    private static final String FEEDBACK = "feedback";
    private static final List<String> COLUMNS =
            List.of("student", "score", "out_of", "status", "wrong", "blank", "unreadable", "mistakes", "file", "id");

    private final Path folder;
    private final Marks marks;
    private final int round;
    private final Messages messages;
    private final Consumer<Message> notes;
    private final Set<String> seen = new HashSet<>();
    private boolean hasReadAll = true;

    public Marking(String folder, Messages messages, Consumer<Message> notes) {
        this.marks = new Marks(folder);
        this.round = marks.nextRound();
        this.messages = messages;
        this.notes = notes;
        try {
            this.folder = UserFiles.path(folder).toRealPath();
        } catch (IOException unreadable) {
            throw UserFiles.unreadable(folder, unreadable);
        }
    }

    /** A returned sheet, or a folder or a zip of them. */
    public void take(String name, Charset encoding) {
        Set<Path> own = Set.of(folder.resolve(AnswerKey.FILE), folder.resolve(Marks.FILE), folder.resolve(FEEDBACK));
        new Returns(file -> take(file, encoding), this::fail, own::contains).search(name);
    }

    private void take(Returns.File file, Charset encoding) {
        String digest = UUID.nameUUIDFromBytes(file.bytes()).toString();
        if (!seen.add(file.name())) {
            return;
        }
        List<Submission> known = marks.withDigest(digest);
        try {
            ReturnedSheet returned = ReturnedSheet.read(file, encoding);
            Sheet sheet = returned.sheetIn(marks.key, file.name()).orElseThrow(() -> new Refusal("unknownSheet"));
            Submission before = known.stream()
                    .filter(each -> each.sheet().equals(sheet.code()))
                    .findFirst()
                    .orElse(null);
            // Under another encoding the same bytes may read better or worse.
            if (before == null) {
                marks.put(new Submission(sheet.code(), file.name(), digest, round, file.modified(), returned));
            } else if (Marked.of(sheet, returned).readable()
                    > Marked.of(sheet, before.returned()).readable()) {
                marks.put(new Submission(
                        sheet.code(), before.file(), digest, before.round(), before.modified(), returned));
            }
        } catch (Refusal refusal) {
            if (known.isEmpty()) {
                note("homework.about", file.name(), refusal.reason());
            }
        }
    }

    private void note(String key, Object... arguments) {
        notes.accept(Message.of(key, arguments));
    }

    private void fail(Message why) {
        hasReadAll = false;
        notes.accept(why);
    }

    /** Keeps the marks, writes the feedback, and returns the lines of the CSV. */
    public List<String> finish() {
        marks.save();
        var rows = new ArrayList<List<?>>(List.of(COLUMNS));
        var files = new LinkedHashMap<String, UserFiles.Content>();
        for (HomeworkResult result : marks.results()) {
            Sheet sheet = result.sheet();
            result.counted()
                    .ifPresentOrElse(
                            entry -> {
                                files.put(
                                        FEEDBACK + "/" + sheet.file() + ".txt",
                                        out -> out.write(sheet.feedback(entry.marked(), messages)));
                                noteOn(result, entry);
                            },
                            () -> note("homework.missing", sheet.student()));
            rows.add(row(result));
        }
        UserFiles.writeAll(new UserFiles.Target(folder.toString(), true).ownerOnly(), files);
        return rows.stream().map(Spreadsheet::line).toList();
    }

    private void noteOn(HomeworkResult result, HomeworkResult.Entry counted) {
        Person student = result.student();
        String file = counted.submission().file();
        ReturnedSheet returned = counted.submission().returned();
        if (returned.hasOtherNameThan(result.sheet())) {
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
        for (int number : marked.unreadable()) {
            note(
                    "homework.unreadable",
                    student,
                    number,
                    Text.clip(marked.written().get(number - 1), 60));
        }
    }

    private static List<?> row(HomeworkResult result) {
        Marked marked = result.counted().map(HomeworkResult.Entry::marked).orElse(new Marked(List.of(), List.of()));
        Object score = result.score().<Object>map(right -> right).orElse("");
        var row = new ArrayList<Object>(
                List.of(result.student().name(), score, result.outOf(), Spelling.of(result.status())));
        List<String> mistakes = marked.mistakes().stream().map(Spelling::of).toList();
        for (List<?> items : List.of(marked.wrong(), marked.blank(), marked.unreadable(), mistakes)) {
            row.add(items.stream().map(Object::toString).collect(Collectors.joining(" ")));
        }
        row.add(result.counted().map(entry -> entry.submission().file()).orElse(""));
        row.add(result.student().id());
        return row;
    }

    /** Whether every file that was named could be opened. */
    public boolean hasReadAll() {
        return hasReadAll;
    }
}
