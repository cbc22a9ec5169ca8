package tidemark.course.homework;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tidemark.store.UserFiles;
import tidemark.text.Message;
import tidemark.text.Messages;
import tidemark.text.Refusal;
import tidemark.text.Spelling;
import tidemark.text.Spreadsheet;
import tidemark.text.Text;

/** {@code homework mark}: a row for every student, feedback for each sheet, and a note on all that needs the teacher. */
public final class Marking {
    private static final List<String> COLUMNS =
            List.of("student", "score", "out_of", "status", "wrong", "blank", "unreadable", "mistakes", "file");

    private final Path folder;
    private final AnswerKey key;
    private final Messages messages;
    private final Consumer<Message> notes;
    private final Map<String, List<ReturnedSheet>> byCode = new HashMap<>();
    private boolean hasReadAll = true;

    public Marking(String folder, Messages messages, Consumer<Message> notes) {
        this.folder = UserFiles.path(folder);
        if (!Files.isRegularFile(this.folder.resolve(AnswerKey.FILE))) {
            throw new Refusal("noAnswerKey", folder);
        }
        this.key = AnswerKey.read(this.folder.resolve(AnswerKey.FILE));
        this.messages = messages;
        this.notes = notes;
    }

    /** A returned sheet, or a folder of them. */
    public void take(String name, Charset encoding) {
        try (Stream<Path> paths = Files.walk(UserFiles.path(name), 3, FileVisitOption.FOLLOW_LINKS)) {
            paths.filter(path -> !Files.isDirectory(path)).sorted().forEach(path -> take(path, encoding));
        } catch (NoSuchFileException missing) {
            fail(Message.of("homework.noFile", name));
        } catch (IOException | UncheckedIOException unreadable) {
            fail(new Refusal("read", name, String.valueOf(unreadable.getMessage())).reason());
        }
    }

    private void take(Path path, Charset encoding) {
        try {
            ReturnedSheet returned = ReturnedSheet.read(path, encoding);
            Optional<Sheet> sheet = key.sheets().stream().filter(returned::isOf).findFirst();
            sheet.ifPresent(own -> byCode.computeIfAbsent(own.code(), unused -> new ArrayList<>())
                    .add(returned));
            if (returned.hasOtherEncoding()) {
                note("homework.about", path, Message.of("refused.encoding"));
            }
            if (sheet.isEmpty()) {
                note("homework.unknown", path);
            } else if (returned.hasOtherNameThan(sheet.get())) {
                note("homework.otherName", path, sheet.get().student(), Text.clip(returned.name(), 60));
            }
        } catch (Refusal refusal) {
            note("homework.about", path, refusal.reason());
        } catch (IOException unreadable) {
            fail(UserFiles.unreadable(path, unreadable).reason());
        }
    }

    private void note(String key, Object... arguments) {
        notes.accept(Message.of(key, arguments));
    }

    private void fail(Message why) {
        hasReadAll = false;
        notes.accept(why);
    }

    /** Writes the feedback, and returns the lines of the CSV. */
    public List<String> finish() {
        var rows = new ArrayList<List<?>>(List.of(COLUMNS));
        var files = new LinkedHashMap<String, UserFiles.Content>();
        for (Sheet sheet : key.sheets()) {
            List<ReturnedSheet> returned = byCode.getOrDefault(sheet.code(), List.of());
            String paths = messages.list(returned.stream().map(ReturnedSheet::path));
            Optional<Marked> marked = markOf(sheet, returned, paths);
            marked.ifPresent(each ->
                    files.put("feedback/" + sheet.file() + ".txt", out -> out.write(sheet.feedback(each, messages))));
            Marked its = marked.orElse(new Marked(List.of(), List.of()));
            var row = new ArrayList<Object>(
                    List.of(sheet.student(), its.score(), sheet.questions().size(), status(returned)));
            Stream<String> mistakes = its.mistakes().stream().map(Spelling::of);
            for (List<?> items : List.of(its.wrong(), its.blank(), its.unreadable(), mistakes.toList())) {
                row.add(items.stream().map(Object::toString).collect(Collectors.joining(" ")));
            }
            row.add(paths);
            rows.add(row);
        }
        UserFiles.writeAll(new UserFiles.Target(folder.toString(), true), files);
        return rows.stream().map(Spreadsheet::line).toList();
    }

    /** Of two sheets that differ, neither the better nor the later is surely the one that was meant. */
    private Optional<Marked> markOf(Sheet sheet, List<ReturnedSheet> returned, String paths) {
        // A copy that someone has handed in under another name must not cost its owner the marks.
        boolean hasOwn = returned.stream().anyMatch(each -> !each.hasOtherNameThan(sheet));
        List<Marked> all = returned.stream()
                .filter(each -> !hasOwn || !each.hasOtherNameThan(sheet))
                .map(each -> Marked.of(sheet, each))
                .toList();
        List<Marked> filled = all.stream()
                .filter(each -> each.blank().size() < sheet.questions().size())
                .toList();
        boolean differ = filled.stream().map(Marked::marks).distinct().count() > 1;
        if (returned.size() != 1) {
            String doubled = differ ? "homework.doubledDiffer" : "homework.doubled";
            note(all.isEmpty() ? "homework.missing" : doubled, sheet.student(), paths);
        }
        Optional<Marked> marked = differ
                ? Optional.empty()
                : Stream.concat(filled.stream(), all.stream()).findFirst();
        marked.ifPresent(its -> {
            if (!its.blank().isEmpty()) {
                note("homework.blank", sheet.student(), messages.list(its.blank().stream()));
            }
            for (int number : its.unreadable()) {
                String written = Text.clip(its.written().get(number - 1), 60);
                note("homework.unreadable", sheet.student(), number, written);
            }
        });
        return marked;
    }

    private static String status(List<ReturnedSheet> returned) {
        if (returned.size() != 1) {
            return returned.isEmpty() ? "missing" : "doubled";
        }
        return returned.get(0).hasOtherEncoding() ? "other-encoding" : "marked";
    }

    /** Whether every file that was named could be opened. */
    public boolean hasReadAll() {
        return hasReadAll;
    }
}
