package tidemark.run;

import static tidemark.engine.Setting.UNIT;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import tidemark.engine.Input;
import tidemark.engine.Timestamp;
import tidemark.script.ScriptWriter;

/** A run as a script, which {@code load}, {@code replay} and {@code --resume} read back as the same run. */
public final class RunScript {
    private RunScript() {}

    public static String of(Run run) {
        var script = new StringWriter();
        try {
            writeOpening(run, script);
            writeFrom(run, 0, run.start(), script);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return script.toString();
    }

    public static void writeOpening(Run run, Writer out) throws IOException {
        for (String line : ScriptWriter.opening(run.settings(), clockOf(run, run.start()))) {
            out.append(line).append('\n');
        }
    }

    /**
     * The inputs from an index on, with a {@code clock} line wherever the clock moved by itself.
     *
     * @return the clock that a reader of these lines is left with
     */
    public static long writeFrom(Run run, int index, long readersClock, Writer out) throws IOException {
        long clock = readersClock;
        for (int at = index; at < run.size(); at++) {
            Input input = run.journal().input(at);
            long arrival = run.journal().arrival(at);
            if (arrival > clock) {
                out.append(ScriptWriter.clock(clockOf(run, arrival))).append('\n');
            }
            out.append(ScriptWriter.line(input, run.settings())).append('\n');
            clock = arrival + input.duration();
        }
        if (run.now() > clock) {
            clock = run.now();
            out.append(ScriptWriter.clock(clockOf(run, clock))).append('\n');
        }
        return clock;
    }

    private static Timestamp clockOf(Run run, long time) {
        return run.hasRawClock() ? Timestamp.in(run.settings().get(UNIT), time) : Timestamp.instant(time);
    }
}
