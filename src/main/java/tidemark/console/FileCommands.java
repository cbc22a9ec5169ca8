package tidemark.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import tidemark.script.Line;
import tidemark.script.Notation;
import tidemark.script.Refusal;
import tidemark.script.ScriptFile;
import tidemark.script.Setup;

/** The commands that read and write files. */
final class FileCommands {
    private final Options options;
    private final CurrentRun current;
    private final Screen screen;
    private final RunCommands runs;
    private final Set<String> loading = new HashSet<>();

    FileCommands(Options options, CurrentRun current, Screen screen, RunCommands runs) {
        this.options = options;
        this.current = current;
        this.screen = screen;
        this.runs = runs;
    }

    /** A fresh run on a replay's clock, so that a file gives the same table whatever came before. */
    void load(String name, Consumer<ScriptFile> reader) {
        if (!loading.add(name)) {
            throw new Refusal("loadsItself", name);
        }
        try {
            ScriptFile file = UserFiles.open(name, options.encoding());
            Setup before = current.setup();
            current.wholeOrNotAtAll(
                    () -> {
                        runs.reset(CurrentRun.SCRIPT_START);

                        if (file.reader().isData()) {
                            keepNotation(before.notation());
                        }
                        reader.accept(file);
                    },
                    screen::rolledBack);
        } finally {
            loading.remove(name);
        }
    }

    /** A data file cannot say how it is to be split, so the columns and separator that were set for it must hold. */
    private void keepNotation(Notation wanted) {
        current.show(
                current.replay(),
                current.setup().notation().with(wanted.columns()).with(wanted.separator()));
    }

    void save(Line.Call call) {
        UserFiles.Target target = UserFiles.Target.parse(call.command(), call.text());
        if (ScriptFile.isData(UserFiles.path(target.name()).toString())) {
            throw new Refusal("saveAsData");
        }
        UserFiles.write(
                target, options.encoding().equals(UTF_8) ? current.scene()::write : current.scene()::writeAscii);
        screen.answer().say("console.saved", (long) current.run().size(), target.name());
    }
}
