package tidemark.host.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;

/** The folder for what is kept between runs. What people type is theirs, so only they may look inside. */
public final class StateFolder {
    private StateFolder() {}

    /** Makes the folder if it can. Whoever writes there finds out if it could not. */
    public static Path prepare(Path folder) {
        try {
            create(folder);
        } catch (IOException unwritable) {
            // The class goes on without history.
        }
        return folder;
    }

    static void create(Path folder) throws IOException {
        Files.createDirectories(folder);
        if (Files.getFileAttributeView(folder, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
        }
    }
}
