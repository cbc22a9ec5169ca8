package tidemark.host.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static tidemark.data.Notation.SEPARATOR;
import static tidemark.engine.Setting.UNIT;

import java.io.IOException;
import java.io.Writer;
import java.nio.charset.Charset;
import tidemark.data.Separator;
import tidemark.engine.Input;
import tidemark.engine.Timestamp;
import tidemark.run.Run;
import tidemark.screen.Screen;
import tidemark.script.Line;
import tidemark.script.ScriptFile;
import tidemark.script.ScriptWriter;
import tidemark.text.Refusal;

/** A run as a script, which {@code load}, {@code replay} and {@code --resume} read back as the same run. */
public final class SavedRun {
    private SavedRun() {}

    /** {@code save}. Unless it is read as UTF-8, every key is written in ASCII, which any encoding reads alike. */
    public static void save(Line.Call call, Run run, Screen screen) {
        Charset encoding = screen.options().encoding();
        UserFiles.Target target = UserFiles.Target.parse(call.command(), call.text());
        if (ScriptFile.isData(UserFiles.path(target.name()).toString())) {
            throw new Refusal("saveAsData");
        }
        UserFiles.write(target, out -> {
            writeOpening(run, out);
            // Under any but the plain notation, events are written as JSON.
            writeFrom(encoding.equals(UTF_8) ? run : run.with(SEPARATOR, Separator.COMMA), 0, run.start(), out);
        });
        screen.answer().say("console.saved", run.size(), target.name());
    }

    static void writeOpening(Run run, Writer out) throws IOException {
        for (String line : ScriptWriter.opening(run.settings(), clockOf(run, run.start()))) {
            out.append(line).append('\n');
        }
    }

    /**
     * The inputs from an index on, with a {@code clock} line wherever the clock moved by itself.
     *
     * @return the clock that a reader of these lines is left with
     */
    static long writeFrom(Run run, int index, long readersClock, Writer out) throws IOException {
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
