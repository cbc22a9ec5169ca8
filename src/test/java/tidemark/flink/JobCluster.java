package tidemark.flink;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.runtime.minicluster.MiniClusterConfiguration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.test.util.MiniClusterPipelineExecutorServiceLoader;
import tidemark.jar.Jar;
import tidemark.jar.Java;

/**
 * One local Flink that runs exported jobs in turn, since starting it takes far longer than a job does. It is a process
 * of its own, because a job prints to {@code System.out}, and must write UTF-8 even where Java's charset is ASCII.
 */
final class JobCluster implements AutoCloseable {
    private static final String OUTPUT = "output.txt";

    /** Also the default parallelism, so that a job which does not set its own gives other results. */
    private static final int SLOTS = 4;

    private final Jar process;
    private int started;
    private Path project;

    JobCluster(Path folder) throws IOException {
        String classPath = System.getProperty("java.class.path");
        process =
                new Jar(folder, Java.command("-Dfile.encoding=US-ASCII", "-cp", classPath, JobCluster.class.getName()));
    }

    /** Starts the job of a compiled project. */
    void start(Path compiled, String... arguments) throws IOException {
        project = compiled;
        started++;
        process.type(project + "\t" + String.join("\t", arguments));
    }

    /** Waits for the job to end, and returns what it has printed. */
    String output() throws IOException {
        await(this::isFree);
        return Files.readString(project.resolve(OUTPUT));
    }

    /** Waits for something that the job brings about, and fails at once, with the cause, if the job does. */
    void await(Callable<Boolean> condition) {
        Jar.until(() -> condition.call() || !process.isAlive());
        assertTrue(process.isAlive(), process::stderr);
    }

    /** Whether it can take a job: none has failed, and none is still running. */
    boolean isFree() {
        return process.isAlive() && process.stdout().lines().count() == started;
    }

    @Override
    public void close() throws IOException {
        if (isFree()) {
            process.finish();
        }
        process.close();
    }

    /** Reads a project and its job's arguments from each line, and answers with a line when the job has ended. */
    public static void main(String[] unused) throws Exception {
        PrintStream answers = System.out;
        var requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        try (var flink = new MiniCluster(new MiniClusterConfiguration.Builder()
                .withRandomPorts()
                .setNumSlotsPerTaskManager(SLOTS)
                .build())) {
            flink.start();
            for (String line = requests.readLine(); line != null; line = requests.readLine()) {
                String[] words = line.split("\t");
                run(flink, Path.of(words[0]), Arrays.copyOfRange(words, 1, words.length));
                answers.println("ended");
            }
        }
    }

    private static void run(MiniCluster flink, Path project, String[] arguments) throws Exception {
        URL[] classPath = {
            project.resolve("classes").toUri().toURL(),
            project.resolve("src/main/resources").toUri().toURL()
        };
        try (var classes = new URLClassLoader(classPath);
                var output = new PrintStream(project.resolve(OUTPUT).toFile())) {
            System.setOut(output);
            Thread.currentThread().setContextClassLoader(classes);
            Environments.sendJobsTo(flink, classes);
            classes.loadClass("WatermarkJob").getMethod("main", String[].class).invoke(null, (Object) arguments);
        }
    }

    /** Only a subclass may say what {@code getExecutionEnvironment} returns. Flink's own for tests needs JUnit 4. */
    private static final class Environments extends StreamExecutionEnvironment {
        static void sendJobsTo(MiniCluster flink, URLClassLoader classes) {
            var executors = new MiniClusterPipelineExecutorServiceLoader(flink);
            initializeContextEnvironment(given -> {
                Configuration configuration =
                        MiniClusterPipelineExecutorServiceLoader.updateConfigurationForMiniCluster(
                                new Configuration(given), List.of(), List.of(classes.getURLs()));
                return new StreamExecutionEnvironment(executors, configuration, classes).setParallelism(SLOTS);
            });
        }
    }
}
