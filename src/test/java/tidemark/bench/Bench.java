package tidemark.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tidemark.jar.Jar;

/** What {@code scripts/bench} runs. It prints the tables of docs/performance.md. */
public final class Bench {
    private static final Path FOLDER = Path.of("target/bench");
    private static final String LAUNCHER = "scripts/tidemark";
    private static final int RUNS = Integer.getInteger("runs", 5);

    private Bench() {}

    public static void main(String[] arguments) throws Exception {
        Files.createDirectories(FOLDER);
        System.out.println("| Events | Flink 2.3.0 | `scripts/tidemark` | `java -jar` |\n|--:|--:|--:|--:|");
        for (int events : new int[] {11, 1_000_000, 10_000_000}) {
            Path data = data(events, 100);
            double flink = flink(data);
            double ours = seconds(replay(data, "--show", "firings"));
            double bare = seconds(List.of(
                    Jar.JAVA, "-Xmx1g", "-jar", Jar.FILE.toString(), "replay", data.toString(), "--show", "firings"));
            System.out.printf(
                    Locale.ROOT,
                    "| %,d | %.2f s | %.2f s (%.1fx) | %.2f s (%.1fx) |%n",
                    events,
                    flink,
                    ours,
                    flink / ours,
                    bare,
                    flink / bare);
        }
        formats();
        shapes();
        System.out.println("\n| Ten times the | 1,000,000 events | 10,000,000 events | Ratio |\n|---|--:|--:|--:|");
        scaling("events", data(1_000_000, 100), data(10_000_000, 100), "3s");
        scaling("events and keys", data(1_000_000, 10_000), data(10_000_000, 100_000), "3s");
        scaling("events and sessions", data(1_000_000, 100), data(10_000_000, 100), "session 100ms");
        System.out.printf(
                Locale.ROOT,
                "%ntune 99.9 on 1,000,000 events, whole process: %.2f s%n",
                seconds(replay(data(1_000_000, 100), "--show", "none", "--then", "tune 99.9")));
        live(data(1_000_000, 100));
    }

    private static double flink(Path data) throws Exception {
        return seconds(List.of(
                Jar.JAVA,
                "--add-opens",
                "java.base/java.util=ALL-UNNAMED",
                "-cp",
                flinkClassPath(),
                FlinkBaseline.class.getName(),
                data.toString()));
    }

    private static void formats() throws Exception {
        List<String> formats = List.of("table", "classic", "csv", "jsonl", "markdown");
        System.out.println("\n| Keys | Flink 2.3.0 | " + String.join(" | ", formats) + " |\n|--:|--:|"
                + "--:|".repeat(formats.size()));
        for (int keys : new int[] {100, 100_000}) {
            Path data = data(1_000_000, keys);
            double flink = flink(data);
            System.out.printf(Locale.ROOT, "| %,d | %.2f s |", keys, flink);
            List<List<String>> replays = formats.stream()
                    .map(format -> replay(data, "--show", "firings", "--format", format))
                    .toList();
            for (double ours : secondsInTurn(replays)) {
                System.out.printf(Locale.ROOT, " %.2f s (%.1fx) |", ours, flink / ours);
            }
            System.out.println();
        }
    }

    private static void shapes() throws Exception {
        System.out.println("\n| Shape | Flink 2.3.0 | `scripts/tidemark` | Against plain |\n|---|--:|--:|--:|");
        double plain = seconds(replay(data(1_000_000, 100), "--show", "firings"));
        Path labels = shaped(
                "labels.csv",
                "key,time,partition",
                (i, key, time) -> key + "," + time + ",p" + i % (1 + i * 48 / 1_000_000));
        for (Path data : List.of(
                shaped(
                        "quoted.csv",
                        "key,time,value",
                        (i, key, time) -> "\"" + key + "\"," + Instant.ofEpochMilli(time) + "," + time % 1_000 + ".5"),
                shaped("lines.jsonl", "", (i, key, time) -> "{\"key\":\"" + key + "\",\"time\":" + time + "}"),
                labels)) {
            double flink = flink(data);
            double ours = seconds(replay(data, "--show", "firings"));
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %.2f s | %.2f s (%.1fx) | %.1f |%n",
                    data.getFileName(),
                    flink,
                    ours,
                    flink / ours,
                    ours / plain);
        }
        System.out.printf(
                Locale.ROOT,
                "labels.csv with --partitions 48: %.2f s%n",
                seconds(replay(labels, "--show", "firings", "--partitions", "48")));
    }

    private interface Shape {
        String row(int index, String key, long time);
    }

    /** The million plain events, written otherwise. */
    private static Path shaped(String name, String header, Shape shape) throws IOException {
        List<String> plain = Files.readAllLines(data(1_000_000, 100));
        Stream<String> rows = IntStream.range(0, plain.size())
                .mapToObj(i -> shape.row(
                        i,
                        plain.get(i).split(",")[0],
                        Long.parseLong(plain.get(i).split(",")[1])));
        return Files.write(
                FOLDER.resolve(name), Stream.concat(header.lines(), rows).toList());
    }

    private static void scaling(String name, Path small, Path large, String window) throws Exception {
        double one = seconds(replay(small, "--show", "summary", "--window", window));
        double ten = seconds(replay(large, "--show", "summary", "--window", window));
        System.out.printf(Locale.ROOT, "| %s | %.2f s | %.2f s | %.1f |%n", name, one, ten, ten / one);
    }

    /** A console with its journal on disk, timed from outside. */
    private static void live(Path million) throws Exception {
        var builder = new ProcessBuilder(LAUNCHER, "--port", "0").redirectErrorStream(true);
        builder.environment()
                .put("XDG_STATE_HOME", FOLDER.resolve("state").toAbsolutePath().toString());
        Process console = builder.start();
        try (BufferedReader output = console.inputReader(UTF_8);
                var prompt = new PrintStream(console.getOutputStream(), true, UTF_8);
                var socket = new Socket(
                        "127.0.0.1", Integer.parseInt(output.readLine().replaceAll(".*:", "")))) {
            socket.setTcpNoDelay(true);
            double[] millis = new double[2_000];
            for (int i = 0; i < millis.length; i++) {
                long start = System.nanoTime();
                socket.getOutputStream().write(("a," + (1_538_359_882_000L + 100L * i) + "\n").getBytes(UTF_8));
                readUntil(output, (i + 1) + "  a  ");
                millis[i] = (System.nanoTime() - start) / 1e6;
            }
            Arrays.sort(millis);
            System.out.printf(
                    Locale.ROOT,
                    "socket line to row, 2,000 lines from a cold start: median %.2f ms, p99 %.2f ms%n",
                    millis[1_000],
                    millis[1_980]);
            prompt.println("load " + million + "\nlate");
            readUntil(output, "No event was too late");
            double[] sets = new double[RUNS];
            for (int i = 0; i < RUNS; i++) {
                long start = System.nanoTime();
                prompt.println("set maxOutOfOrderness " + (i + 4) + "s");
                readUntil(output, "events lost");
                sets[i] = (System.nanoTime() - start) / 1e9;
            }
            System.out.printf(Locale.ROOT, "set over 1,000,000 events: %.2f s%n", median(sets));
        } finally {
            console.destroyForcibly();
        }
    }

    private static void readUntil(BufferedReader output, String text) throws IOException {
        String line;
        do {
            line = output.readLine();
        } while (!line.contains(text));
    }

    /** 1,000 events a second of event time, up to 8s out of order. */
    private static Path data(int events, int keys) throws IOException {
        Path file = FOLDER.resolve(events + "-events-" + keys + "-keys.csv");
        if (!Files.exists(file)) {
            var random = new Random(1);
            Iterable<String> lines = () -> IntStream.range(0, events)
                    .mapToObj(i -> "k" + random.nextInt(keys) + "," + (1_538_359_882_000L + i - random.nextInt(8_001)))
                    .iterator();
            Files.move(Files.write(FOLDER.resolve("draft"), lines), file);
        }
        return file;
    }

    private static List<String> replay(Path data, String... options) {
        return Stream.concat(Stream.of(LAUNCHER, "replay", data.toString()), Stream.of(options))
                .toList();
    }

    /** Without the test libraries, which Flink would otherwise search as it starts. */
    private static String flinkClassPath() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(
                        entry -> !entry.matches(
                                ".*(junit|selenium|archunit|opentelemetry|closure|io/netty|jline|flink-test-utils|-tests\\.jar).*"))
                .collect(Collectors.joining(File.pathSeparator));
    }

    private static double seconds(List<String> command) throws Exception {
        return secondsInTurn(List.of(command))[0];
    }

    /** The commands take turns, so that a slow minute of the machine's falls on all of them alike. */
    private static double[] secondsInTurn(List<List<String>> commands) throws Exception {
        double[][] times = new double[commands.size()][RUNS];
        for (int run = 0; run < RUNS; run++) {
            for (int at = 0; at < commands.size(); at++) {
                times[at][run] = secondsOnce(commands.get(at));
            }
        }
        return Arrays.stream(times).mapToDouble(Bench::median).toArray();
    }

    private static double secondsOnce(List<String> command) throws Exception {
        // Emptying the last output, which may be 100 MB, is no part of this run.
        Files.deleteIfExists(FOLDER.resolve("out"));
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command)
                .redirectOutput(FOLDER.resolve("out").toFile())
                .redirectError(FOLDER.resolve("err").toFile())
                .start();
        if (process.waitFor() != 0) {
            throw new IllegalStateException(Files.readString(FOLDER.resolve("err")));
        }
        return (System.nanoTime() - start) / 1e9;
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
