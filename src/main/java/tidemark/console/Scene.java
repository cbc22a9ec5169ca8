package tidemark.console;

import java.io.IOException;
import java.io.Writer;
import tidemark.analysis.Run;
import tidemark.engine.Input;
import tidemark.script.Notation;
import tidemark.script.ScriptWriter;
import tidemark.script.Separator;
import tidemark.script.Setup;

/** All that {@code undo} returns to, and that {@code save} writes. It never changes, so any thread may read it. */
public record Scene(Run run, Notation notation) {
    public Setup setup() {
        return new Setup(run.settings(), notation);
    }

    Scene first(int count) {
        return new Scene(run.first(count), notation);
    }

    /** Whether this is the other scene with only inputs added, or time passed. */
    public boolean continues(Scene other) {
        return hasJournalOf(other) && setup().equals(other.setup());
    }

    boolean hasJournalOf(Scene other) {
        return run.start() == other.run.start()
                && run.now() >= other.run.now()
                && run.journal().continues(other.run.journal());
    }

    /** Whether nothing lies between the two but time that makes no difference. */
    boolean isSameRunAs(Scene other) {
        boolean isSameTime = run.now() == other.run.now() || !run.settings().dependsOnClock();
        return isSameTime
                && run.size() == other.run.size()
                && (run.size() == 0 ? setup().equals(other.setup()) : continues(other));
    }

    /** The scene as a script. */
    void write(Writer out) throws IOException {
        write(out, notation);
    }

    /** Likewise, with every key in ASCII, so that it reads the same in UTF-8 as in an encoding such as GBK. */
    void writeAscii(Writer out) throws IOException {
        // Under any but the plain notation, events are written as JSON.
        write(out, notation.with(Separator.COMMA));
    }

    private void write(Writer out, Notation forInputs) throws IOException {
        for (String line : ScriptWriter.opening(setup(), run.start())) {
            out.append(line).append('\n');
        }
        new Scene(run, forInputs).writeFrom(0, run.start(), out);
    }

    /**
     * The inputs from an index on, with a {@code clock} line wherever the clock moved by itself.
     *
     * @return the clock that a reader of these lines is left with
     */
    long writeFrom(int index, long readersClock, Writer out) throws IOException {
        long clock = readersClock;
        for (int at = index; at < run.size(); at++) {
            Input input = run.journal().input(at);
            long arrival = run.journal().arrival(at);
            if (arrival > clock) {

                out.append(ScriptWriter.clock(arrival)).append('\n');
            }
            out.append(ScriptWriter.line(input, notation)).append('\n');
            clock = arrival + (input instanceof Input.Wait wait ? wait.duration() : 0);
        }
        if (run.now() > clock) {
            clock = run.now();
            out.append(ScriptWriter.clock(clock)).append('\n');
        }
        return clock;
    }
}
