package tidemark.console;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import tidemark.analysis.Run;
import tidemark.engine.Step;
import tidemark.script.Line;
import tidemark.script.Refusal;
import tidemark.script.Spelling;
import tidemark.view.Answer;
import tidemark.view.FlinkProject;
import tidemark.view.OutputFormat;
import tidemark.view.Page;
import tidemark.view.Picture;
import tidemark.view.RunView;
import tidemark.view.Style;
import tidemark.view.Text;
import tidemark.view.Wording;

/** The commands that hand the run on in another form: {@code export} and {@code code}. */
final class Exports {
    private enum Kind {
        HTML,
        SVG,
        MARKDOWN,
        CSV,
        FLINK
    }

    private final CurrentRun current;
    private final Screen screen;

    Exports(CurrentRun current, Screen screen) {
        this.current = current;
        this.screen = screen;
    }

    void export(Line.Call call) {
        Kind kind = Spelling.choice(call.words().get(0), Kind.values());
        UserFiles.Target target = UserFiles.Target.parse(call.command(), call.rest());
        Wording wording = current.wording(screen.display());
        Run run = current.run();
        int size = run.size();
        switch (kind) {
            case HTML ->
                file(
                        target,
                        1,
                        Math.min(size, Page.HANDOUT_STEPS),
                        out -> out.write(new Page(wording.messages())
                                .handout(run, wording.setup().notation())));
            case SVG ->
                file(target, Picture.firstOnSlide(run), size, out -> out.write(Picture.forSlides(wording, run)));
            case MARKDOWN -> file(target, 1, size, out -> table(OutputFormat.MARKDOWN, wording, out));
            case CSV -> file(target, 1, size, out -> table(OutputFormat.CSV, wording, out));
            case FLINK -> project(target, new FlinkProject(wording, run));
        }
    }

    void code() {
        List<String> lines = new FlinkProject(current.wording(screen.display()), current.run()).code();
        Answer answer = screen.answer();
        lines.forEach(line -> answer.line(Text.of(line, line.strip().startsWith("//") ? Style.DIM : Style.PLAIN)));
        answer.line(Text.of("// " + answer.wording().say("flink.codeFooter"), Style.DIM));
    }

    private void project(UserFiles.Target folder, FlinkProject project) {
        var files = new LinkedHashMap<String, UserFiles.Content>();
        project.files().forEach((name, text) -> files.put(name, out -> out.write(text)));
        files.put("events.csv", project::writeEvents);
        UserFiles.writeAll(folder, files);
        Answer answer = screen.answer().say("flink.exported", folder.name());
        project.caveats()
                .forEach(caveat -> answer.bullet(answer.wording().messages().say(caveat)));
    }

    private void file(UserFiles.Target target, int from, int to, UserFiles.Content content) {
        if (current.isEmpty()) {
            throw new Refusal("noSteps");
        }
        Run run = current.run();
        UserFiles.write(target, content);
        screen.answer()
                .say(
                        to - from + 1 == run.size() ? "console.exported" : "console.exportedPart",
                        target.name(),
                        from,
                        to,
                        run.size());
    }

    private void table(OutputFormat format, Wording wording, Writer out) throws IOException {
        OutputFormat.Printer printer = format.printer(wording);
        var lines = new ArrayList<Text>();
        if (format == OutputFormat.CSV) {
            // Without a byte-order mark, Excel reads Chinese keys in the system's code page.
            out.write('\ufeff');
        }
        for (Step step : current.run().steps()) {
            printer.print(step, lines::add);
            write(lines, out);
        }
        if (format == OutputFormat.MARKDOWN) {
            RunView.summary(
                    new Answer(wording, line -> lines.addAll(List.of(new Text(), line))),
                    current.replay().summary());
            write(lines, out);
        }
    }

    private static void write(List<Text> lines, Writer out) throws IOException {
        for (Text line : lines) {
            out.append(line.toString()).append('\n');
        }
        lines.clear();
    }
}
