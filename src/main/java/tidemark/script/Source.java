package tidemark.script;

import static tidemark.engine.Setting.ZONE;

import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import tidemark.data.ReadContext;
import tidemark.text.Refusal;

/** Where lines come from: the prompt, a file or a connection. Each has its own line numbers, header and rights. */
public final class Source {
    private enum Kind {
        TYPED,
        STREAM,
        LESSON,
        FILE
    }

    private final String name;
    private final LineReader reader;
    private final Command.Access access;
    private final Kind kind;

    private int line;
    private @Nullable ZoneId zone;

    private Source(String name, LineReader reader, Command.Access access, Kind kind) {
        this.name = name;
        this.reader = reader;
        this.access = access;
        this.kind = kind;
    }

    /** The prompt, or {@code --then}: each line stands alone, and is answered. */
    public static Source typed(String name) {
        return new Source(name, new LineReader(LineReader.Kind.PROMPT), Command.Access.OWNER, Kind.TYPED);
    }

    /** The standard input of a console that has no terminal. */
    public static Source piped(String name) {
        return new Source(name, new LineReader(LineReader.Kind.SCRIPT), Command.Access.OWNER, Kind.STREAM);
    }

    public static Source client(String name, boolean isLoopback) {
        Command.Access access = isLoopback ? Command.Access.LOOPBACK : Command.Access.ANYONE;
        return new Source(name, new LineReader(LineReader.Kind.SCRIPT), access, Kind.STREAM);
    }

    public static Source lesson(String name) {
        return new Source(name, LineReader.forFile(name), Command.Access.OWNER, Kind.LESSON);
    }

    public static Source of(ScriptFile file) {
        return new Source(file.name(), file.reader(), Command.Access.OWNER, Kind.FILE);
    }

    /** Refuses what this sender may not do. No client reaches a file, a port or {@code quit}. */
    public void checkAllowed(Line meaning) {
        Command command = meaning instanceof Line.Call call ? call.command() : null;
        if (meaning instanceof Line.ForEngine line) {
            command = Command.of(line.input().kind());
            if (access == Command.Access.ANYONE) {
                line.checkOnlyAnInput();
            }
        }
        if (command != null && !command.isOpenTo(access)) {
            throw new Refusal(access == Command.Access.ANYONE ? "remote" : "client", command.word());
        }
    }

    /** A script that names its zone means its times in that zone, even if an option shows them in another. */
    public void writesTimesIn(@Nullable ZoneId own) {
        zone = own;
    }

    public ReadContext inOwnZone(ReadContext context) {
        return zone == null ? context : context.under(context.settings().with(ZONE, zone));
    }

    public void moveTo(int number) {
        line = number;
    }

    public int line() {
        return line;
    }

    public String name() {
        return name;
    }

    public LineReader reader() {
        return reader;
    }

    public boolean isOnThisMachine() {
        return access != Command.Access.ANYONE;
    }

    /** A client's address, without its port. */
    public String host() {
        return name.replaceFirst(":\\d+$", "");
    }

    public boolean isClient() {
        return access != Command.Access.OWNER;
    }

    public boolean isTyped() {
        return kind == Kind.TYPED;
    }

    /** A file runs on a replay's clock, whoever opens it. */
    public boolean isFile() {
        return kind == Kind.FILE || kind == Kind.LESSON;
    }

    /** Whether it is read to its end in one go. */
    public boolean isWholeFile() {
        return kind == Kind.FILE;
    }
}
