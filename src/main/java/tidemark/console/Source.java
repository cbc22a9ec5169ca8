package tidemark.console;

import java.time.ZoneId;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tidemark.engine.Input;
import tidemark.script.Command;
import tidemark.script.Line;
import tidemark.script.LineReader;
import tidemark.script.ReadContext;
import tidemark.script.Refusal;
import tidemark.script.ScriptFile;
import tidemark.script.Setup;

/** Where lines come from: the prompt, a file or a connection. Each has its own line numbers, header and rights. */
public final class Source {
    private enum Kind {
        TYPED,
        STREAM,
        FILE
    }

    private final String name;
    private final LineReader reader;
    private final Command.Access access;
    private final Kind kind;
    private final @Nullable Display client;
    private int line;
    private @Nullable ZoneId zone;
    private @Nullable FormattedOutput echo;

    private Source(String name, LineReader reader, Command.Access access, Kind kind, @Nullable Display client) {
        this.name = name;
        this.reader = reader;
        this.access = access;
        this.kind = kind;
        this.client = client;
    }

    /** The prompt, or {@code --then}: each line stands alone, and is answered. */
    public static Source typed(String name) {
        return new Source(name, new LineReader(LineReader.Kind.PROMPT), Command.Access.OWNER, Kind.TYPED, null);
    }

    /** The standard input of a console that has no terminal. */
    public static Source piped(String name) {
        return new Source(name, new LineReader(LineReader.Kind.SCRIPT), Command.Access.OWNER, Kind.STREAM, null);
    }

    /** A connection. Nothing is written to {@code client} unless it sends {@code echo on}. */
    public static Source client(String name, boolean isLoopback, Display client) {
        Command.Access access = isLoopback ? Command.Access.LOOPBACK : Command.Access.ANYONE;
        return new Source(name, new LineReader(LineReader.Kind.SCRIPT), access, Kind.STREAM, client);
    }

    static Source script(String name) {
        return new Source(name, LineReader.forFile(name), Command.Access.OWNER, Kind.FILE, null);
    }

    static Source of(ScriptFile file) {
        return new Source(file.name(), file.reader(), Command.Access.OWNER, Kind.FILE, null);
    }

    /** Refuses what this sender may not do. No client reaches a file, a port or {@code quit}. */
    void checkAllowed(Line meaning) {
        Command command = null;
        if (meaning instanceof Line.Call call) {
            command = call.command();
        } else if (meaning instanceof Line.ForEngine feed && !(feed.input() instanceof Input.Event)) {
            command = feed.input() instanceof Input.Wait
                    ? Command.WAIT
                    : feed.input() instanceof Input.End ? Command.END : Command.WATERMARK;
        } else if (meaning instanceof Line.ForEngine feed
                && access == Command.Access.ANYONE
                && (feed.label() != null || feed.arrival().isPresent())) {
            // These columns would change the partitions or the clock.
            throw new Refusal("remoteColumns");
        }
        if (command != null && !command.isOpenTo(access)) {
            throw new Refusal(access == Command.Access.ANYONE ? "remote" : "client", command.word());
        }
    }

    void echo(boolean on, Function<Display, FormattedOutput> outlets) {
        flushEcho();
        echo = on && client != null ? outlets.apply(client) : null;
    }

    /** A script that names its zone means its times in that zone, even if an option shows them in another. */
    void writesTimesIn(@Nullable ZoneId own) {
        zone = own;
    }

    ReadContext inOwnZone(ReadContext context) {
        Setup setup = context.setup();
        return zone == null
                ? context
                : new ReadContext(setup.with(setup.notation().with(zone)), context.highest(), context.clock());
    }

    void flushEcho() {
        if (echo != null) {
            echo.flush();
        }
    }

    @Nullable
    FormattedOutput echo() {
        return echo;
    }

    void moveTo(int number) {
        line = number;
    }

    int line() {
        return line;
    }

    String name() {
        return name;
    }

    LineReader reader() {
        return reader;
    }

    boolean isClient() {
        return client != null;
    }

    boolean isTyped() {
        return kind == Kind.TYPED;
    }

    /** A file runs on a replay's clock, whoever opens it. */
    boolean isFile() {
        return kind == Kind.FILE;
    }
}
