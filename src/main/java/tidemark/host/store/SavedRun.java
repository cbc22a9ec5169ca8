package tidemark.host.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static tidemark.data.Notation.SEPARATOR;

import java.nio.charset.Charset;
import tidemark.data.Separator;
import tidemark.run.Run;
import tidemark.run.RunScript;
import tidemark.screen.Screen;
import tidemark.script.Line;
import tidemark.script.ScriptFile;
import tidemark.text.Refusal;

/** {@code save}. */
public final class SavedRun {
    private SavedRun() {}

    /** Unless it is read as UTF-8, every key is written in ASCII, which any encoding reads alike. */
    public static void save(Line.Call call, Run run, Screen screen) {
        Charset encoding = screen.options().encoding();
        UserFiles.Target target = UserFiles.Target.parse(call.command(), call.text());
        if (ScriptFile.isData(UserFiles.path(target.name()).toString())) {
            throw new Refusal("saveAsData");
        }
        UserFiles.write(target, out -> {
            RunScript.writeOpening(run, out);
            // Under any but the plain notation, events are written as JSON.
            RunScript.writeFrom(
                    encoding.equals(UTF_8) ? run : run.with(SEPARATOR, Separator.COMMA), 0, run.start(), out);
        });
        screen.answer().say("console.saved", run.size(), target.name());
    }
}
