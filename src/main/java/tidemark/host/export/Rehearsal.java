package tidemark.host.export;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tidemark.console.Console;
import tidemark.console.Host;
import tidemark.course.question.Asked;
import tidemark.course.question.Feedback;
import tidemark.course.question.Question;
import tidemark.host.page.CoursePages;
import tidemark.host.store.LocalFiles;
import tidemark.page.LessonPage;
import tidemark.screen.Display;
import tidemark.screen.Options;
import tidemark.script.Command;
import tidemark.script.Line;
import tidemark.script.NamedFiles;
import tidemark.table.OutputFormat;
import tidemark.table.Show;
import tidemark.text.Messages;
import tidemark.text.Refusal;
import tidemark.text.Text;

/** Plays a lesson through on a console of its own, which shows nothing and writes no file, and notes each page. */
public final class Rehearsal implements Host, Display {
    private static final Set<Command> ANSWERED =
            EnumSet.of(Command.TIMELINE, Command.WINDOWS, Command.LATE, Command.CODE);

    private final List<String> printed = new ArrayList<>();
    private final List<String> refusals = new ArrayList<>();
    private final List<Question> questions = new ArrayList<>();
    private boolean isNoting;

    private Rehearsal() {}

    static List<CoursePages.Scene> scenesOf(String lesson, Options options) {
        return new Rehearsal().play(lesson, options);
    }

    public static List<Question> questionsOf(String lesson, Options options) {
        var rehearsal = new Rehearsal();
        rehearsal.play(lesson, options);
        return rehearsal.questions;
    }

    private List<CoursePages.Scene> play(String lesson, Options options) {
        Messages messages = options.messages();
        var unseen = new Options(
                OutputFormat.TABLE,
                Show.NONE,
                messages,
                options.encoding(),
                options.systemZone(),
                Map.of(),
                null,
                options.stopwatch(),
                options.budget());
        var console = new Console(unseen, this, this);
        console.course().lessons().open(lesson);
        var scenes = new ArrayList<CoursePages.Scene>();
        while (true) {
            console.flush();
            if (console.hasRefused()) {
                throw new Refusal("lessonFault", lesson, refusals.isEmpty() ? "" : refusals.get(0));
            }
            LessonPage page = console.course().page().orElseThrow();
            Optional<Asked> asked = console.course().asked();
            asked.flatMap(Asked::question).ifPresent(questions::add);
            List<CoursePages.Choice> choices = asked.flatMap(Asked::question)
                    .map(each -> choices(each, messages))
                    .orElse(List.of());
            scenes.add(new CoursePages.Scene(console.current().run(), page, List.copyOf(printed), choices));
            if (page.number() == page.pages()) {
                return scenes;
            }
            printed.clear();
            console.course().lessons().player().orElseThrow().next();
        }
    }

    private static List<CoursePages.Choice> choices(Question question, Messages messages) {
        var feedback = new Feedback(question, messages);
        return question.choices().stream()
                .map(guess -> new CoursePages.Choice(
                        question.spell(guess, messages), question.isRight(guess), feedback.on(question.mark(guess))))
                .toList();
    }

    @Override
    public void run(Line.Call call, Runnable core) {
        isNoting = call.command().group() == Command.Group.UNDERSTAND || ANSWERED.contains(call.command());
        try {
            switch (call.command()) {
                case SAVE, EXPORT, WEB, QUIT -> {}
                case CLASS -> throw new Refusal("noVenue");
                case JOIN -> throw new Refusal("joinAtPrompt");
                default -> core.run();
            }
        } finally {
            isNoting = false;
        }
    }

    /** Every rehearsal of a lesson goes alike. */
    @Override
    public long newSeed() {
        return 0;
    }

    @Override
    public NamedFiles files() {
        return new LocalFiles();
    }

    @Override
    public void out(Text line) {
        if (isNoting) {
            printed.add(line.toString());
        }
    }

    @Override
    public void err(Text line) {
        refusals.add(line.toString());
    }

    @Override
    public void flush() {}
}
