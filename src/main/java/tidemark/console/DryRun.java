package tidemark.console;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tidemark.course.Course;
import tidemark.course.question.Asked;
import tidemark.course.question.Question;
import tidemark.page.Snapshot;
import tidemark.screen.Display;
import tidemark.screen.Options;
import tidemark.script.Line;
import tidemark.script.NamedFiles;
import tidemark.table.OutputFormat;
import tidemark.table.Show;
import tidemark.text.Messages;
import tidemark.text.Refusal;
import tidemark.text.Text;

/** Turns all of a lesson's pages on a console that shows nothing and writes nothing, for homework, a worksheet or a check. */
public final class DryRun implements Host, Display {
    public record Page(Snapshot console, Optional<Question> question) {}

    private final NamedFiles files;
    private final List<String> refusals = new ArrayList<>();

    private DryRun(NamedFiles files) {
        this.files = files;
    }

    /** It is refused if any of its lines is. */
    public static List<Page> pagesOf(String lesson, NamedFiles files, Options options) {
        return new DryRun(files).play(lesson, options);
    }

    public static List<Question> questionsOf(String lesson, NamedFiles files, Options options) {
        return pagesOf(lesson, files, options).stream()
                .flatMap(page -> page.question().stream())
                .toList();
    }

    private List<Page> play(String lesson, Options options) {
        var unseen = new Options(
                OutputFormat.TABLE,
                Show.NONE,
                new Messages(options.messages().language()),
                options.encoding(),
                options.systemZone(),
                Map.of(),
                null,
                options.stopwatch(),
                options.budget());
        var console = new Console(unseen, this, this);
        Course course = console.course();
        course.lessons().open(lesson);
        var pages = new ArrayList<Page>();
        while (true) {
            console.flush();
            if (console.hasRefused()) {
                throw new Refusal("lessonFault", lesson, refusals.isEmpty() ? "" : refusals.get(0));
            }
            pages.add(
                    new Page(console.snapshot(Optional.empty()), course.asked().flatMap(Asked::question)));
            if (pages.size() == course.page().orElseThrow().pages()) {
                return pages;
            }
            course.lessons().player().orElseThrow().next();
        }
    }

    @Override
    public void run(Line.Call call, Runnable core) {
        if (!call.command().actsOutside()) {
            core.run();
        }
    }

    @Override
    public long newSeed() {
        return 0;
    }

    @Override
    public NamedFiles files() {
        return files;
    }

    @Override
    public void out(Text line) {}

    @Override
    public void err(Text line) {
        refusals.add(line.toString());
    }

    @Override
    public void flush() {}
}
