package tidemark.jar;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Commands that start Java quickly. The tests start it over a hundred times. */
public final class Java {
    /**
     * In a process that lives for seconds, the optimizing compiler and G1's threads cost more than they save. Without
     * that compiler the code cache would shrink to 48 MB, which Flink fills.
     */
    private static final List<String> SHORT_LIVED =
            List.of(Jar.JAVA, "-XX:TieredStopAtLevel=1", "-XX:ReservedCodeCacheSize=240m", "-XX:+UseSerialGC");

    private static final Path ARCHIVE = archiveClasses();

    private Java() {}

    public static List<String> command(String... arguments) {
        return Stream.concat(SHORT_LIVED.stream(), Stream.of(arguments)).toList();
    }

    /** The words that start the built jar. */
    static List<String> tidemark() {
        return command("-XX:SharedArchiveFile=" + ARCHIVE, "-Xlog:disable", "-jar", Jar.FILE.toString());
    }

    /** The same, for a shell. */
    static String quotedTidemark() {
        return "'" + String.join("' '", tidemark()) + "'";
    }

    /** An archive of the classes that a console loads saves a third of each start. Java goes on if it has none. */
    private static Path archiveClasses() {
        Path folder = Jar.FILE.resolveSibling("test-archive");
        Path archive = folder.resolve("tidemark.jsa");
        List<String> command = command(
                "-XX:ArchiveClassesAtExit=" + archive, "-jar", Jar.FILE.toString(), "--port", "0", "--web", "0");
        try {
            Files.createDirectories(folder);
            Files.deleteIfExists(archive);
            try (var console = new Jar(folder, command)) {
                console.type("load article\nwhy\nquit");
                console.finish();
            }
            return archive;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
