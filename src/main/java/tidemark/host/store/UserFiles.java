package tidemark.host.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.EOFException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.CopyOption;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import tidemark.script.Command;
import tidemark.script.Samples;
import tidemark.script.ScriptFile;
import tidemark.text.Message;
import tidemark.text.Refusal;
import tidemark.text.Spelling;

/** The user's files: finding one to read, and writing one whole or not at all. */
public final class UserFiles {
    private static final Pattern FORCE = Pattern.compile("(^|\\s+)--force(\\s+|$)");

    /** A path as it was typed after {@code save} or {@code export}. */
    public record Target(String name, boolean force, boolean isPrivate) {
        public Target(String name, boolean force) {
            this(name, force, false);
        }

        /** For answers and marks, which no other account may read. */
        public Target ownerOnly() {
            return new Target(name, force, true);
        }

        public static Target parse(Command command, String text) {
            String name = FORCE.matcher(text).replaceAll("");
            if (name.isEmpty()) {
                throw command.misuse();
            }
            return new Target(name, !name.equals(text));
        }
    }

    public interface Content {
        void write(Writer out) throws IOException;
    }

    private UserFiles() {}

    /** Opens a file, or failing that the bundled sample of that name. */
    public static ScriptFile open(String name, Charset encoding) {
        Path path = path(name);
        Optional<String> sample =
                Files.exists(path) && !Files.isDirectory(path) ? Optional.empty() : Samples.find(path.toString());
        if (sample.isPresent()) {
            return new ScriptFile(sample.get(), Samples.open(sample.get()), UTF_8);
        }
        if (Files.isDirectory(path)) {
            throw new Refusal("notAFile", name);
        }
        if (!Files.exists(path)) {
            throw Spelling.nearest(name, Samples.names())
                    .map(near -> new Refusal("fileNear", name, near))
                    .orElseGet(() -> new Refusal("noFile", name));
        }
        try {
            return new ScriptFile(path.toString(), bytesOf(path), encoding);
        } catch (IOException unreadable) {
            throw unreadable(name, unreadable);
        }
    }

    /** All the text of a file, or nothing if it has more than so many bytes. */
    public static Optional<String> text(String name, Charset encoding, int mostBytes) {
        try (InputStream in = bytesOf(path(name))) {
            byte[] bytes = in.readNBytes(mostBytes + 1);
            return bytes.length > mostBytes ? Optional.empty() : Optional.of(new String(bytes, encoding));
        } catch (NoSuchFileException missing) {
            throw new Refusal("noSuchFile", name);
        } catch (IOException failure) {
            throw unreadable(name, failure);
        }
    }

    private static InputStream bytesOf(Path path) throws IOException {
        var bytes = new FileInputStream(path.toFile());
        if (!path.toString().toLowerCase(Locale.ROOT).endsWith(".gz")) {
            return bytes;
        }
        try {
            return new GZIPInputStream(bytes, 1 << 16);
        } catch (IOException notGzip) {
            bytes.close();
            throw notGzip;
        }
    }

    /** Writes beside the target and then renames, so that a failure leaves what was there. */
    public static void write(Target target, Content content) {
        Path path = path(target.name());
        checkWritable(path, target.force());
        try {
            Path real = Files.exists(path) ? path.toRealPath() : path.toAbsolutePath();
            Path draft = real.resolveSibling(
                    ".tidemark-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
            try {
                createDraft(draft, target.isPrivate());
                try (Writer out = Files.newBufferedWriter(draft)) {
                    if (!target.isPrivate()) {
                        keepPermissions(real, draft);
                    }
                    content.write(out);
                }
                CopyOption[] over = {StandardCopyOption.ATOMIC_MOVE};
                Files.move(draft, real, target.force() ? over : new CopyOption[0]);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException failure) {
            throw new Refusal("write", target.name(), cause(failure));
        }
    }

    /** Writes files into a folder, and none of them if any is in the way. Other files there are left alone. */
    public static void writeAll(Target folder, Map<String, Content> files) {
        Path root = path(folder.name()).toAbsolutePath();
        files.keySet().forEach(name -> checkWritable(root.resolve(path(name)), folder.force()));
        try {
            for (String name : files.keySet()) {
                Files.createDirectories(requireNonNull(root.resolve(name).getParent()));
            }
        } catch (IOException failure) {
            throw new Refusal("write", folder.name(), cause(failure));
        }
        files.forEach((name, content) ->
                write(new Target(root.resolve(name).toString(), folder.force(), folder.isPrivate()), content));
    }

    private static void checkWritable(Path path, boolean force) {
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw new Refusal("notAFile", path.toString());
        }
        if (Files.exists(path, LinkOption.NOFOLLOW_LINKS) && !force) {
            throw new Refusal("exists", path.toString());
        }
    }

    private static void createDraft(Path draft, boolean isPrivate) throws IOException {
        if (isPrivate && draft.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.createFile(draft, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        } else {
            Files.createFile(draft);
        }
    }

    private static void keepPermissions(Path old, Path draft) throws IOException {
        if (Files.exists(old) && Files.getFileAttributeView(old, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(old));
        }
    }

    /** A name may hold spaces, stand in quotes, or start with {@code ~/}. */
    public static Path path(String typed) {
        String name = typed.replaceFirst("^(['\"])(.*)\\1$", "$2");
        try {
            return name.startsWith("~/") ? Path.of(System.getProperty("user.home"), name.substring(2)) : Path.of(name);
        } catch (InvalidPathException invalid) {
            throw new Refusal("fileName", name);
        }
    }

    public static Refusal unreadable(Object name, IOException failure) {
        return new Refusal("read", name, cause(failure));
    }

    public static Refusal unwritable(Object name, IOException failure) {
        return new Refusal("write", name, cause(failure));
    }

    /** Why a file could not be read or written, without its path said again. */
    static Object cause(IOException failure) {
        if (failure instanceof NoSuchFileException || failure instanceof AccessDeniedException) {
            return Message.of(failure instanceof NoSuchFileException ? "console.noFolder" : "console.denied");
        }
        if (failure instanceof FileAlreadyExistsException || failure instanceof NotDirectoryException) {
            return Message.of("console.fileInTheWay");
        }
        if (failure instanceof EOFException) {
            return Message.of("console.cutShort");
        }
        String reason = failure instanceof FileSystemException known ? known.getReason() : failure.getMessage();
        return reason == null ? Message.of("console.systemRefused") : reason;
    }
}
