package tidemark.host.homework;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import tidemark.host.store.UserFiles;
import tidemark.text.Message;

/** Finds the files that have come back, in folders at any depth and in zips, and passes over what a computer left there. */
final class Returns {
    /** A sheet in a .docx may have pictures beside it. */
    static final int MOST_BYTES = 32 << 20;

    private static final int MOST_ZIPS_DEEP = 3;
    private static final long MOST_BYTES_UNPACKED = 2L << 30;
    private static final Pattern LITTER = Pattern.compile(
            "(?i)(.*/)?(__MACOSX/.*|\\.DS_Store|\\._[^/]*|~\\$[^/]*|\\.~lock[^/]*|\\.tidemark-[^/]*|Thumbs\\.db|desktop\\.ini)");

    /** {@code name} says where it is, also inside a zip. */
    @SuppressWarnings("ArrayRecordComponent")
    record File(String name, long modified, byte[] bytes) {}

    private final Consumer<File> reader;
    private final Consumer<File> unopened;
    private final Consumer<Message> failures;
    private final Predicate<Path> isTheTeachers;
    private long unpacked;

    /** A file that is there but cannot be opened is a failure, and goes to {@code unopened} without its bytes. */
    Returns(Consumer<File> reader, Consumer<File> unopened, Consumer<Message> failures, Predicate<Path> isTheTeachers) {
        this.reader = reader;
        this.unopened = unopened;
        this.failures = failures;
        this.isTheTeachers = isTheTeachers;
    }

    /** How many folders lead to all of these. {@code back/*} names each student's folder, and has only one in common. */
    static int foldersInCommon(List<String> names) {
        return names.stream()
                .map(Returns::foldersOf)
                .reduce((one, other) -> {
                    int differs = Arrays.mismatch(one.toArray(), other.toArray());
                    return differs < 0 ? one : one.subList(0, differs);
                })
                .map(List::size)
                .orElse(0);
    }

    private static List<String> foldersOf(String name) {
        Path path = UserFiles.path(name);
        List<String> parts = List.of(Senders.partsOf(path.toString()));
        return Files.isDirectory(path) ? parts : parts.subList(0, parts.size() - 1);
    }

    /** A link is followed only where the teacher has named it. */
    void search(String name) {
        Path named = UserFiles.path(name);
        if (!Files.exists(named)) {
            failures.accept(Message.of("homework.noFile", name));
        } else {
            visit(named);
        }
    }

    private void visit(Path path) {
        try {
            if (LITTER.matcher(path.toString().replace('\\', '/')).matches() || isTheTeachers.test(path.toRealPath())) {
                return;
            }
            if (Files.isDirectory(path)) {
                try (Stream<Path> children = Files.list(path)) {
                    children.filter(child -> !Files.isSymbolicLink(child))
                            .sorted()
                            .forEach(this::visit);
                }
            } else if (Files.isRegularFile(path) && isZip(path.toString())) {
                unpacked = 0;
                unzip(path, path.toString(), 1);
            } else if (Files.isRegularFile(path)) {
                try (InputStream in = Files.newInputStream(path)) {
                    reader.accept(new File(
                            path.toString(),
                            Files.getLastModifiedTime(path).toMillis(),
                            in.readNBytes(MOST_BYTES + 1)));
                }
            }
        } catch (IOException unreadable) {
            fail(path.toString(), unreadable);
        }
    }

    private void fail(String name, IOException cause) {
        failures.accept(UserFiles.unreadable(name, cause).reason());
        unopened.accept(new File(name, 0, new byte[0]));
    }

    private static boolean isZip(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".zip");
    }

    private void unzip(Path path, String name, int depth) throws IOException {
        try (var zip = new ZipFile(path.toFile(), ZipNames.PRESCRIBED)) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (unpacked > MOST_BYTES_UNPACKED) {
                    failures.accept(Message.of("homework.zipSize", name));
                    return;
                }
                if (!entry.isDirectory() && !LITTER.matcher(entry.getName()).matches()) {
                    unpack(zip, entry, name + "/" + ZipNames.legible(entry.getName()), depth);
                }
            }
        }
    }

    private void unpack(ZipFile zip, ZipEntry entry, String name, int depth) {
        try (InputStream in = zip.getInputStream(entry)) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            unpacked += bytes.length;
            if (isZip(name) && depth < MOST_ZIPS_DEEP && bytes.length <= MOST_BYTES) {
                // Only a file's directory says where an entry ends, if it was stored while it was being sent.
                Path inner = Files.createTempFile("tidemark", ".zip");
                try {
                    unzip(Files.write(inner, bytes), name, depth + 1);
                } finally {
                    Files.delete(inner);
                }
            } else {
                reader.accept(new File(name, entry.getTime(), bytes));
            }
        } catch (IOException unreadable) {
            fail(name, unreadable);
        }
    }
}
