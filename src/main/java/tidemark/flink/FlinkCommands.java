package tidemark.flink;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.IntConsumer;
import tidemark.answer.Answer;
import tidemark.host.store.UserFiles;
import tidemark.run.Run;
import tidemark.screen.Screen;
import tidemark.text.Style;
import tidemark.text.Text;

/** {@code code} and {@code export flink}. */
public final class FlinkCommands {
    private FlinkCommands() {}

    public static void code(Run run, Screen screen) {
        List<String> lines = new FlinkProject(screen.wording(), run).code();
        Answer answer = screen.answer();
        String comment = run.settings().isSql() ? "-- " : "// ";
        lines.forEach(line -> answer.line(Text.of(line, line.strip().startsWith(comment) ? Style.DIM : Style.PLAIN)));
        answer.line(Text.of(comment + answer.wording().say("flink.codeFooter"), Style.DIM));
    }

    public static void export(UserFiles.Target folder, Run run, Screen screen, IntConsumer progress) {
        var project = new FlinkProject(screen.wording(), run);
        var files = new LinkedHashMap<String, UserFiles.Content>();
        project.files().forEach((name, text) -> files.put(name, out -> out.write(text)));
        files.put("events.csv", out -> project.writeEvents(out, progress));
        UserFiles.writeAll(folder, files);
        Answer answer = screen.answer().say("flink.exported", folder.name());
        project.caveats().forEach(caveat -> answer.bullet(answer.wording().say(caveat)));
    }
}
