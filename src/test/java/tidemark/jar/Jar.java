package tidemark.jar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The built jar as a process of its own, with its state and output in a folder of the test's. */
public final class Jar implements AutoCloseable {
    public static final Path FILE = Path.of("target/tidemark.jar").toAbsolutePath();
    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private final Process process;
    private final Path out;
    private final Path err;

    public Jar(Path folder, List<String> command) throws IOException {
        out = Files.createTempFile(folder, "out", ".log");
        err = Files.createTempFile(folder, "err", ".log");
        var builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment()
                .putAll(Map.of(
                        "XDG_STATE_HOME",
                        folder.resolve("state").toString(),
                        "LC_ALL",
                        "C.UTF-8",
                        "TZ",
                        "Asia/Shanghai"));
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        process = builder.start();
    }

    public static Jar start(Path folder, String... arguments) throws IOException {
        return new Jar(
                folder,
                Stream.concat(Java.tidemark().stream(), Stream.of(arguments)).toList());
    }

    /** Runs to the end, with nothing to read. */
    public static Jar run(Path folder, String... arguments) throws IOException {
        return start(folder, arguments).finish();
    }

    /** Runs a shell command to the end, in which {@code tidemark} is the jar. */
    public static Jar shell(Path folder, String command) throws IOException {
        String function = "tidemark() { " + Java.quotedTidemark() + " \"$@\"; }; ";
        return new Jar(folder, List.of("bash", "-c", function + command)).finish();
    }

    public Jar finish() throws IOException {
        process.getOutputStream().close();
        until(() -> !process.isAlive());
        assertNoFault();
        return this;
    }

    public static void until(Callable<Boolean> condition) {
        await().atMost(Duration.ofSeconds(90))
                .pollInterval(Duration.ofMillis(20))
                .pollDelay(Duration.ZERO)
                .until(condition);
    }

    public int port() {
        return portAfter("listening on ");
    }

    /** The port in the line of stderr that starts so. */
    public int portAfter(String words) {
        Pattern pattern = Pattern.compile("(?m)^" + words + "\\S+:(\\d+)/?\\n");
        until(() -> pattern.matcher(stderr()).find() || !process.isAlive());
        return Integer.parseInt(pattern.matcher(stderr())
                .results()
                .findFirst()
                .orElseThrow(() -> new AssertionError(stderr()))
                .group(1));
    }

    public Socket connect() throws IOException {
        var socket = new Socket(InetAddress.getLoopbackAddress(), port());
        socket.setSoTimeout(60_000);
        return socket;
    }

    public void type(String lines) throws IOException {
        process.getOutputStream().write((lines + "\n").getBytes(UTF_8));
        process.getOutputStream().flush();
    }

    public void awaitOutput(String text) {
        until(() -> stdout().contains(text) || stderr().contains(text));
    }

    public String stdout() {
        return read(out);
    }

    public String stderr() {
        return read(err);
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    public int exitCode() {
        return process.exitValue();
    }

    private static String read(Path file) {
        try {
            return new String(Files.readAllBytes(file), UTF_8);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** As kill -9 does. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
        assertNoFault();
    }

    /** The product reports an internal error and goes on. On a terminal it does so on stdout. */
    private void assertNoFault() {
        for (String output : List.of(stderr(), stdout())) {
            assertFalse(output.contains("a fault of its own") || output.contains("自身出了故障"), output);
        }
    }
}
