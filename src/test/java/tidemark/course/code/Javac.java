package tidemark.course.code;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles many methods' bodies at once against Flink, each in a class of its own. */
public final class Javac {
    /** As the question describes it. */
    public static final class Event {
        public String key;
        public long time;
    }

    private static final String CLASS = """
            import static org.apache.flink.api.common.eventtime.WatermarkStrategy.*;
            import java.time.Duration;
            import org.apache.flink.api.common.eventtime.*;
            import org.apache.flink.streaming.api.datastream.DataStream;
            import org.apache.flink.streaming.api.windowing.assigners.*;
            import org.apache.flink.util.OutputTag;
            import tidemark.course.code.Javac.Event;

            public class Snippet%d implements java.util.function.Supplier<Object> {
                DataStream<Event> events;
                OutputTag<Event> late;

                /** As Flink had it before 2.0, so that it is not refused merely for being gone. */
                static class Time {
                    static Time seconds(long count) { return null; }
                }

                public Object get() {
                    %s
                }
            }
            """;

    private static final class Snippet extends SimpleJavaFileObject {
        private final int number;
        private final String body;

        Snippet(int number, String body) {
            super(URI.create("string:///Snippet" + number + ".java"), Kind.SOURCE);
            this.number = number;
            this.body = body;
        }

        @Override
        public CharSequence getCharContent(boolean ignoresErrors) {
            return CLASS.formatted(number, body);
        }
    }

    private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    private final List<String> bodies;
    private final Path folder;
    private final JavacTask task;

    Javac(List<String> bodies, Path folder) {
        this.bodies = bodies;
        this.folder = folder;
        List<Snippet> snippets = IntStream.range(0, bodies.size())
                .mapToObj(at -> new Snippet(at, bodies.get(at)))
                .toList();
        var options = List.of("-proc:none", "-Xmaxerrs", "100000", "-XDshould-stop.ifError=FLOW", "-d", "" + folder);
        this.task = (JavacTask)
                ToolProvider.getSystemJavaCompiler().getTask(null, null, diagnostics, options, null, snippets);
    }

    /** The bodies that have an error. */
    List<String> refused() throws IOException {
        task.analyze();
        return withErrors();
    }

    /** Fails unless all compile. */
    List<Supplier<?>> compiled() throws IOException, ReflectiveOperationException {
        task.call();
        assertEquals(List.of(), withErrors());
        var compiled = new ArrayList<Supplier<?>>();
        try (var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, Javac.class.getClassLoader())) {
            for (int at = 0; at < bodies.size(); at++) {
                compiled.add((Supplier<?>)
                        loader.loadClass("Snippet" + at).getConstructor().newInstance());
            }
        }
        return compiled;
    }

    private List<String> withErrors() {
        return diagnostics.getDiagnostics().stream()
                .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
                .map(each -> ((Snippet) each.getSource()).body)
                .distinct()
                .toList();
    }
}
