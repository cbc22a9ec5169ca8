package tidemark.console;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tidemark.edit.SetCommands;
import tidemark.engine.Settings;
import tidemark.engine.limit.Rejection;
import tidemark.job.Job;
import tidemark.job.JobReader;
import tidemark.job.JobView;
import tidemark.run.CurrentRun;
import tidemark.screen.Screen;
import tidemark.script.Command;
import tidemark.script.FlinkTerm;
import tidemark.script.Line;
import tidemark.script.NamedFiles;
import tidemark.script.SettingSyntax;
import tidemark.script.Source;
import tidemark.text.Refusal;
import tidemark.text.Spaces;

/** {@code job}: a Flink job's code, from a file, from the rest of the line or from a paste, becomes the settings. */
final class JobCommand {
    private static final String END = ".";

    private final CurrentRun current;
    private final Screen screen;
    private final SetCommands sets;
    private final NamedFiles files;
    private final StringBuilder pasted = new StringBuilder();
    private @Nullable Source pasting;

    JobCommand(CurrentRun current, Screen screen, SetCommands sets, NamedFiles files) {
        this.current = current;
        this.screen = screen;
        this.sets = sets;
        this.files = files;
    }

    void run(Source source, Line.Call call) {
        if (call.text().isEmpty()) {
            pasting = source;
            pasted.setLength(0);
            if (source.isTyped()) {
                screen.answer().say("job.paste");
            }
        } else {
            take(
                    isFile(call.text())
                            ? JobReader.readFile(
                                    files, call.text(), screen.options().encoding())
                            : JobReader.read(call.text()));
        }
    }

    /** Code has brackets or a clause. A name that is neither that nor a file's is reported as a file that is missing. */
    private boolean isFile(String text) {
        return !text.matches("(?is).*([(=]|watermark\\s).*") || files.exists(text);
    }

    /** Takes a line of the code that follows a bare {@code job}. */
    boolean takes(Source source, String text) {
        if (!source.equals(pasting)) {
            return false;
        }
        boolean leaves = text.strip().equals(Command.QUIT.word());
        if (leaves || text.strip().equals(END)) {
            endOf(source);
        } else if (pasted.length() <= JobReader.MOST_BYTES) {
            pasted.append(text).append('\n');
        }
        return !leaves;
    }

    /** A terminal hands over a paste in one piece, which needs no last line. So does a file. */
    void endOf(Source source) {
        if (source.equals(pasting)) {
            pasting = null;
            try {
                take(JobReader.read(pasted.toString()));
            } catch (Refusal | Rejection refused) {
                screen.reporter().refuse(source, Command.JOB.word(), refused);
            }
        }
    }

    /**
     * What to run of several lines that were pasted at the prompt. Code after {@code job} is all the job's, and code
     * without it is refused as a whole, since some line of it might pass for a command.
     */
    List<String> linesOf(Source prompt, List<String> paste) {
        String first = paste.stream()
                .filter(line -> !line.isBlank())
                .findFirst()
                .orElse("")
                .strip();
        if (prompt.equals(pasting)
                || paste.stream().noneMatch(line -> Command.starting(line) != Command.SAY && FlinkTerm.isCode(line))) {
            return paste;
        }
        if (Command.starting(first) == Command.JOB) {
            pasting = prompt;
            pasted.setLength(0);
            return String.join("\n", paste)
                    .strip()
                    .substring(Spaces.endOfWord(first))
                    .stripLeading()
                    .lines()
                    .toList();
        }
        boolean isScript = (Command.starting(first) != null && !FlinkTerm.isCode(first) && !first.matches(".*[{;:)]"))
                || (first.startsWith("#") && paste.contains("reset"));
        return isScript
                ? paste
                : paste.stream().filter(FlinkTerm::isCode).limit(1).toList();
    }

    boolean isPasting(Source source) {
        return source.equals(pasting);
    }

    void cancel() {
        pasting = null;
    }

    private void take(Job job) {
        Map<SettingSyntax<?>, String> options = screen.options().settings();
        Settings before = current.settings();
        Settings after = job.applyTo(before, options);
        after.validate();
        JobView.print(screen.answer(), job, before, options);
        sets.setAll(after, job.settings(options).keySet());
        if (!job.isWhole()) {
            screen.reporter().countAsRefused();
        }
    }
}
