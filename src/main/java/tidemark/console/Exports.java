package tidemark.console;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import tidemark.analysis.Run;
import tidemark.engine.Step;
import tidemark.script.Line;
import tidemark.script.Refusal;
import tidemark.script.Spelling;
import tidemark.view.Answer;
import tidemark.view.Format;
import tidemark.view.Look;
import tidemark.view.Page;
import tidemark.view.Picture;
import tidemark.view.RunView;
import tidemark.view.Text;

/** The {@code export} command. */
final class Exports {
    private enum Kind {
        HTML,
        SVG,
        MARKDOWN,
        CSV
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
        if (bench.isEmpty()) {
            throw new Refusal("noSteps");
        }
        Look look = bench.look(screen.display());
        Run run = bench.run();
        UserFiles.write(target, out -> {
            switch (kind) {
                case HTML ->
                    out.write(new Page(look.words()).handout(run, look.setup().notation()));
                case SVG -> out.write(Picture.forSlides(look, run));
                case MARKDOWN -> table(Format.MARKDOWN, look, out);
                case CSV -> table(Format.CSV, look, out);
            }
        });
        int from = kind == Kind.SVG ? Picture.firstOnSlide(run) : 1;
        int to = kind == Kind.HTML ? Math.min(run.size(), Page.HANDOUT_STEPS) : run.size();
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
