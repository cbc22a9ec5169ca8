package tidemark.host.homework;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;
import tidemark.host.store.UserFiles;
import tidemark.text.Message;

/**
 * Makes the runs of {@code homework} in one folder take turns. Each reads the key or the marks, adds to them and writes
 * them back, so of two at once the slower would undo the other. The system lets go of the lock when a process dies.
 */
final class FolderLock {
    /** It is never deleted: a run that waits for it would then hold another file than the next run does. */
    static final String FILE = ".tidemark-lock";

    private FolderLock() {}

    static <T> T holding(Path folder, Consumer<Message> notes, Supplier<T> work) {
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            try (FileChannel lock = FileChannel.open(folder.resolve(FILE), CREATE, WRITE)) {
                if (lock.tryLock() == null) {
                    notes.accept(Message.of("homework.waiting", folder.toString()));
                    lock.lock();
                }
                return work.get();
            }
        } catch (IOException failure) {
            throw UserFiles.unwritable(folder, failure);
        }
    }
}
