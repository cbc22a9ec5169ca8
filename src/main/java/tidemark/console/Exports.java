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
import tidemark.view.Format;
import tidemark.view.Look;
import tidemark.view.Page;
import tidemark.view.Picture;
import tidemark.view.RunView;
import tidemark.view.Style;
import tidemark.view.Text;

/** The commands that hand the run on in another form: {@code export} and {@code code}. */
final class Exports {
    private enum Kind {
        HTML,
        SVG,
        MARKDOWN,
        CSV,
        FLINK
    }

    private final Workbench bench;
    private final Screen screen;

    Exports(Workbench bench, Screen screen) {
        this.bench = bench;
        this.screen = screen;
    }

    void export(Line.Call call) {
        Kind kind = Spelling.choice(call.words().get(0), Kind.values());
        UserFiles.Target target = UserFiles.Target.parse(call.command(), call.rest());
        Look look = bench.look(screen.display());
        Run run = bench.run();
        int size = run.size();
        switch (kind) {
            case HTML ->
                file(
                        target,
                        1,
                        Math.min(size, Page.HANDOUT_STEPS),
                        out -> out.write(
                                new Page(look.words()).handout(run, look.setup().notation())));
            case SVG -> file(target, Picture.firstOnSlide(run), size, out -> out.write(Picture.forSlides(look, run)));
            case MARKDOWN -> file(target, 1, size, out -> table(Format.MARKDOWN, look, out));
            case CSV -> file(target, 1, size, out -> table(Format.CSV, look, out));
            case FLINK -> project(target, new FlinkProject(look, run));
        }
    }

    void code() {
        List<String> lines = new FlinkProject(bench.look(screen.display()), bench.run()).code();
        Answer answer = screen.answer();
        lines.forEach(line -> answer.line(Text.of(line, line.strip().startsWith("//") ? Style.DIM : Style.PLAIN)));
        answer.line(Text.of("// " + answer.look().say("flink.codeFooter"), Style.DIM));
    }

    private void project(UserFiles.Target folder, FlinkProject project) {
        var files = new LinkedHashMap<String, UserFiles.Content>();
        project.files().forEach((name, text) -> files.put(name, out -> out.write(text)));
        files.put("events.csv", project::writeEvents);
        UserFiles.writeAll(folder, files);
        Answer answer = screen.answer().say("flink.exported", folder.name());
        project.caveats().forEach(caveat -> answer.bullet(answer.look().words().say(caveat)));
    }

    private void file(UserFiles.Target target, int from, int to, UserFiles.Content content) {
        if (bench.isEmpty()) {
            throw new Refusal("noSteps");
        }
        Run run = bench.run();
        UserFiles.write(target, content);
        screen.answer()
                .say(
                        to - from + 1 == run.size() ? "console.exported" : "console.exportedPart",
                        target.name(),
                        from,
                        to,
                        run.size());
    }

    private void table(Format format, Look look, Writer out) throws IOException {
        Format.Printer printer = format.printer(look);
        var lines = new ArrayList<Text>();
        if (format == Format.CSV) {
            // Without a byte-order mark, Excel reads Chinese keys in the system's code page.
            out.write('\ufeff');
        }
        for (Step step : bench.run().steps()) {
            printer.print(step, lines::add);
            write(lines, out);
        }
        if (format == Format.MARKDOWN) {
            RunView.summary(
                    new Answer(look, line -> lines.addAll(List.of(new Text(), line))),
                    bench.fold().summary());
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
