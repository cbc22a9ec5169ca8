package tidemark.jar;

import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** The jar in a real terminal, on a tmux server of the test's own. */
final class Tmux implements AutoCloseable {
    private final Path folder;
    private final String server = "tidemark-" + UUID.randomUUID();

    /** {@code environment} is {@code NAME=value} words, and {@code arguments} go to the jar. */
    Tmux(Path folder, String environment, String arguments) throws IOException {
        this.folder = folder;
        String command =
                "env " + environment + " " + Java.quotedTidemark() + " " + arguments + "; echo exit code $?; exec cat";
        tmux("new-session", "-d", "-x", "80", "-y", "24", "sh", "-c", command);
        await("tidemark>");
    }

    void keys(String... keys) throws IOException {
        tmux(Stream.concat(Stream.of("send-keys"), Stream.of(keys)).toArray(String[]::new));
    }

    /** From now on, the bytes that the jar writes to the terminal go into this file too. */
    void copyOutputTo(Path file) throws IOException {
        Files.createFile(file);
        tmux("pipe-pane", "cat > '" + file + "'");
    }

    void resize(int columns, int rows) throws IOException {
        tmux("resize-window", "-x", "" + columns, "-y", "" + rows);
    }

    /** Waits until the screen shows a text, and returns the screen. */
    String await(String text) throws IOException {
        try {
            Jar.until(() -> screen().contains(text));
        } catch (RuntimeException timeout) {
            fail("no \"" + text + "\" in:\n" + screen());
        }
        return screen();
    }

    String screen() throws IOException {
        return tmux("capture-pane", "-p");
    }

    String screenWithColours() throws IOException {
        return tmux("capture-pane", "-p", "-e");
    }

    int port() throws IOException {
        return Integer.parseInt(await("listening on").replaceAll("(?s).*listening on [\\d.]+:(\\d+).*", "$1"));
    }

    private String tmux(String... arguments) throws IOException {
        List<String> command = Stream.concat(
                        Stream.of("tmux", "-u", "-f", "/dev/null", "-L", server), Stream.of(arguments))
                .toList();
        return new Jar(folder, command).finish().stdout();
    }

    @Override
    public void close() throws IOException {
        tmux("kill-server");
    }
}
