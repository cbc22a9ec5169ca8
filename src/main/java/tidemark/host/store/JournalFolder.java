package tidemark.host.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.RandomAccessFile;
import java.io.Writer;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The journals on disk. A console locks the one that it writes, which keeps every other console away from it. */
final class JournalFolder {
    private static final int KEPT = 50;
    private static final long KEPT_BYTES = 1L << 30;
    private static final Pattern CONSOLE = Pattern.compile("c\\p{XDigit}{16}");
    private static final String PREFIX = "run-";
    private static final String DRAFT = ".draft";
    private static final String FINISHED = ".txt";

    /** A journal that this console has locked. Unlike a channel, this file is not closed by Ctrl-C's interrupt. */
    record Locked(Path path, RandomAccessFile file) implements Closeable {
        Writer appender() throws IOException {
            file.seek(file.length());
            return new BufferedWriter(new OutputStreamWriter(new FileOutputStream(file.getFD()), UTF_8), 1 << 16);
        }

        /** The whole lines: a kill or a full disk may have left half of one, which would misread. It keeps the lock. */
        InputStream reader() throws IOException {
            long end = endOfLastLine();
            file.seek(0);
            return new InputStream() {
                @Override
                public int read() throws IOException {
                    return file.getFilePointer() < end ? file.read() : -1;
                }

                @Override
                public int read(byte[] bytes, int from, int length) throws IOException {
                    long left = end - file.getFilePointer();
                    return left == 0 ? -1 : file.read(bytes, from, (int) Math.min(length, left));
                }
            };
        }

        private long endOfLastLine() throws IOException {
            long end = file.length();
            for (; end > 0; end--) {
                file.seek(end - 1);
                if (file.read() == '\n') {
                    break;
                }
            }
            return end;
        }

        void delete() throws IOException {
            close();
            Files.deleteIfExists(path);
        }

        @Override
        public void close() throws IOException {
            file.close();
        }
    }

    private final Path state;
    private final LongSupplier clock;
    private final Path folder;

    JournalFolder(Path state, LongSupplier clock) {
        this.clock = clock;
        this.state = state;
        this.folder = state.resolve("journals");
    }

    /** Writes a new journal. It gets its name only when it is whole. */
    Locked create(String console, UserFiles.Content content) throws IOException {
        StateFolder.create(state);
        StateFolder.create(folder);
        prune();
        Path draft = Files.createTempFile(folder, PREFIX + console + "-", DRAFT);
        try (Writer out =
                new BufferedWriter(new OutputStreamWriter(new FileOutputStream(draft.toFile()), UTF_8), 1 << 16)) {
            content.write(out);
        } catch (IOException failure) {
            Files.deleteIfExists(draft);
            throw failure;
        }
        Path path = Files.move(
                draft, draft.resolveSibling(String.valueOf(draft.getFileName()).replace(DRAFT, FINISHED)));
        return lock(path).orElseThrow(() -> new FileSystemException(path.toString()));
    }

    /** Of one console, or with an empty name of any. Only runs with an input are ever written. */
    Optional<Locked> newestNotInUse(String console) throws IOException {
        for (Path path : newestFirst(folder, PREFIX + console)) {
            Optional<Locked> locked = path.toString().endsWith(FINISHED) ? lock(path) : Optional.empty();
            if (locked.isPresent()) {
                return locked;
            }
        }
        return Optional.empty();
    }

    /**
     * A console's last journal stays while its class may be waiting for it. This console's own is the newest or nearly
     * so, and is never opened here: that would drop its lock.
     */
    private void prune() throws IOException {
        List<Path> paths = newestFirst(folder, PREFIX);
        var consoles = new HashSet<String>();
        long bytes = 0;
        for (int i = 0; i < paths.size(); i++) {
            Path path = paths.get(i);
            bytes += path.toFile().length();
            String console = consoleOf(path).orElse("");
            boolean isLast = path.toString().endsWith(FINISHED) && consoles.add(console);
            boolean isAwaited = isLast && WaitingClass.mayBeIn(Notebook.pathOf(state, console), clock.getAsLong());
            boolean isOld = i >= KEPT || (i >= 2 && bytes > KEPT_BYTES);
            Optional<Locked> unwanted = isOld && !isAwaited ? lock(path) : Optional.empty();
            if (unwanted.isPresent()) {
                unwanted.get().delete();
            }
        }
    }

    /** Whose journal or notebook this is. The oldest journals do not say. */
    static Optional<String> consoleOf(Path file) {
        return CONSOLE.matcher(String.valueOf(file.getFileName()))
                .results()
                .findFirst()
                .map(MatchResult::group);
    }

    static List<Path> newestFirst(Path folder, String prefix) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        // Other consoles write while this one sorts, so each time is read once.
        var times = new HashMap<Path, Long>();
        try (Stream<Path> files = Files.list(folder)) {
            files.filter(path -> String.valueOf(path.getFileName()).startsWith(prefix))
                    .forEach(path -> times.put(path, path.toFile().lastModified()));
        }
        return times.entrySet().stream()
                .sorted(Map.Entry.<Path, Long>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
    }

    static Optional<Locked> lock(Path path) throws IOException {
        if (!Files.exists(path)) {
            return Optional.empty();
        }
        // On a read-only disk, a shared lock still tells whether another console is at work.
        boolean isWritable = Files.isWritable(path);
        var file = new RandomAccessFile(path.toFile(), isWritable ? "rw" : "r");
        try {
            if (file.getChannel().tryLock(0, Long.MAX_VALUE, !isWritable) != null) {
                return Optional.of(new Locked(path, file));
            }
        } catch (OverlappingFileLockException ours) {
            // In use by this very process.
        }
        file.close();
        return Optional.empty();
    }

    Path path() {
        return folder;
    }
}
