package tidemark.host.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tidemark.data.JsonRow;
import tidemark.text.Json;
import tidemark.text.Message;
import tidemark.text.Refusal;

/**
 * What a console notes beside its run: answers, students, and the place in a lesson. It is a file of JSON Lines that is
 * only ever added to, and never pruned. Until it is given a file, as in a replay, it keeps nothing.
 */
public final class Notebook {
    private static final String SUFFIX = ".jsonl";

    private final List<JsonRow> rows = new ArrayList<>();
    private @Nullable Path path;
    private @Nullable RandomAccessFile file;
    private @Nullable Message failure;
    private boolean hasFailed;
    private boolean isShared;

    /** The one that all consoles share, for the lessons' scores. */
    public static Notebook ofScores(Path state) {
        var scores = new Notebook();
        scores.isShared = true;
        scores.keepIn(state.resolve("scores" + SUFFIX));
        return scores;
    }

    static Path pathOf(Path state, String console) {
        return state.resolve("answers").resolve(console + SUFFIX);
    }

    /** Every console's, to read. One that cannot be read is refused, or a total would be over part of them. */
    public static List<Notebook> all(Path state) {
        var all = new ArrayList<Notebook>();
        Path reading = state.resolve("answers");
        try {
            for (Path path : newestFirst(state)) {
                reading = path;
                all.add(0, new Notebook());
                all.get(0).read(path);
            }
        } catch (IOException unreadable) {
            throw UserFiles.unreadable(reading, unreadable);
        }
        return all;
    }

    static List<Path> newestFirst(Path state) throws IOException {
        return JournalFolder.newestFirst(state.resolve("answers"), "").stream()
                .filter(path -> path.toString().endsWith(SUFFIX))
                .toList();
    }

    /** The newest that no console is using. */
    static Optional<Path> newest(Path state) throws IOException {
        for (Path path : newestFirst(state)) {
            if (!isInUse(path)) {
                return Optional.of(path);
            }
        }
        return Optional.empty();
    }

    static boolean isInUse(Path path) throws IOException {
        Optional<JournalFolder.Locked> free = JournalFolder.lock(path);
        if (free.isPresent()) {
            free.get().close();
        }
        return free.isEmpty() && Files.exists(path);
    }

    /** Reads what is there, and writes there from now on. */
    void keepIn(Path where) {
        path = where;
        try {
            read(where);
        } catch (IOException unreadable) {
            fail(where, unreadable);
        }
    }

    private void read(Path where) throws IOException {
        String text = Files.exists(where) ? new String(Files.readAllBytes(where), UTF_8) : "";
        // A line that a kill or a full disk cut short was never said to be kept.
        text.lines()
                .forEach(
                        line -> Refusal.unlessRefused(() -> JsonRow.parse(line)).ifPresent(rows::add));
    }

    /** The rows that were in the file when it was opened. */
    public List<JsonRow> rows() {
        return Collections.unmodifiableList(rows);
    }

    public List<JsonRow> rows(String kind) {
        return rows.stream().filter(row -> kind.equals(row.text("row"))).toList();
    }

    /** With none of that kind, a row without fields. */
    public JsonRow last(String kind) {
        return rows(kind).stream().reduce(new JsonRow(List.of(), List.of()), (earlier, later) -> later);
    }

    public void append(String kind, Json row) {
        append(kind, List.of(row));
    }

    /** Returns only when the rows are on the disk itself, or says that they are not. */
    public boolean append(String kind, List<Json> added) {
        Path where = path;
        if (where == null || added.isEmpty()) {
            return true;
        }
        try {
            RandomAccessFile opened = open(where);
            opened.seek(opened.length());
            // The line break comes first, so that half a line from before cannot spoil this one.
            String text = added.stream().map(row -> "\n" + row.and("row", kind)).collect(Collectors.joining());
            opened.write(text.getBytes(UTF_8));
            opened.getFD().sync();
            return true;
        } catch (IOException unwritable) {
            fail(where, unwritable);
            return false;
        }
    }

    private RandomAccessFile open(Path where) throws IOException {
        if (file == null) {
            StateFolder.create(requireNonNull(where.getParent()));
            file = new RandomAccessFile(where.toFile(), "rw");
            if (!isShared) {
                // It tells --resume that this console is still at work. Past the end, it keeps no reader out on
                // Windows.
                file.getChannel().tryLock(Long.MAX_VALUE - 1, 1, false);
            }
        }
        return file;
    }

    private void fail(Path where, IOException cause) {
        if (!hasFailed) {
            failure = Message.of("question.notKept", where.toString(), UserFiles.cause(cause));
        }
        hasFailed = true;
    }

    /** The one message about a disk that failed, if it has not been taken yet. */
    public Optional<Message> takeFailure() {
        Optional<Message> taken = Optional.ofNullable(failure);
        failure = null;
        return taken;
    }
}
