package tidemark.host.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import tidemark.console.Completions;
import tidemark.console.Console;
import tidemark.console.Host;
import tidemark.course.lesson.LessonPlayer;
import tidemark.course.lesson.ScoreStore;
import tidemark.course.question.Quiz;
import tidemark.data.JsonRow;
import tidemark.page.LivePage;
import tidemark.run.Budget;
import tidemark.run.Run;
import tidemark.run.RunScript;
import tidemark.screen.Options;
import tidemark.script.Line;
import tidemark.script.NamedFiles;
import tidemark.script.ScriptFile;
import tidemark.script.Source;
import tidemark.table.OutputFormat;
import tidemark.table.Show;
import tidemark.text.CannotStart;
import tidemark.text.Json;
import tidemark.text.Language;
import tidemark.text.Messages;
import tidemark.text.Refusal;
import tidemark.text.Style;

/** One tab's console. The tabs of a browser share their scores, and nothing else. */
final class Tab implements Host {
    /** The page stops long work by ending the whole console. */
    private static final Budget BUDGET = Budget.ofBrowser(() -> false);

    private static final int MOST_COMPLETIONS = 40;

    private final Log log = new Log();
    private final Buttons buttons = new Buttons();
    private final PackedFiles files;
    private final StoredProgress progress;
    private final Console console;
    private final LivePage page;
    private final Source prompt;
    private long now;
    private long seed;

    Tab(JsonRow start) {
        now = Long.parseLong(start.text("now"));
        files = new PackedFiles(
                JsonRow.strings(start.text("course")), start.object("files").asMap());
        progress = new StoredProgress(files);
        var messages = new Messages(start.text("lang").startsWith("zh") ? Language.ZH : Language.EN);
        var options = new Options(
                OutputFormat.TABLE, Show.ALL, messages, UTF_8, zoneOf(start), Map.of(), () -> now, () -> 0, BUDGET);
        console = new Console(options, log, this);
        page = new LivePage(messages);
        prompt = Source.typed(messages.say("console.prompt"));
    }

    /** A browser may know a zone that is newer than this page. */
    private static ZoneId zoneOf(JsonRow start) {
        try {
            return ZoneId.of(start.text("zone"));
        } catch (DateTimeException unknown) {
            return ZoneOffset.ofTotalSeconds(start.number("offset"));
        }
    }

    void catchUpWith(JsonRow request) {
        now = Long.parseLong(request.text("now"));
        seed = request.number("seed");
        log.fit(request.number("width"));
        progress.take(request.object("stored").asMap());
    }

    /** Does something to the console, and returns what it has printed and what the page must keep and show. */
    Json after(Runnable work) {
        console.passTime();
        console.attempt(() -> {
            try {
                work.run();
            } catch (Refusal refused) {
                console.screen().note(refused.reason(), Style.BAD);
            }
        });
        console.flush();
        Optional<LessonPlayer> lesson = console.course().lessons().player();
        lesson.ifPresent(open -> progress.onPage(open.name(), open.page().number()));
        boolean isTicking = lesson.filter(LessonPlayer::isPlaying).isPresent()
                || (console.clock().isRunning() && console.current().settings().dependsOnClock());
        return Json.of("log", log.drain())
                .and("lang", LivePage.languageOf(messages()))
                .and("isTicking", isTicking)
                .and("state", state())
                .and("keep", progress.drainNews())
                .and("lessons", progress.list(messages()))
                .and("lesson", lesson.map(LessonPlayer::name).orElse(""))
                .and("events", Buttons.events(console.current().run()));
    }

    /** What {@link #resume} needs. */
    private Json state() {
        Run run = console.current().run();
        boolean isFresh = run.size() == 0
                && run.settings().equals(console.screen().options().defaults());
        return Json.of("run", isFresh ? "" : RunScript.of(run))
                .and("clockRuns", console.clock().isRunning())
                .and("place", console.course().place().orElseGet(Json::new));
    }

    /** The page has kept the log, so this prints nothing unless it fails. */
    void resume(JsonRow start) {
        JsonRow state = start.object("state");
        JsonRow place = state.object("place");
        if (state.text("run").isEmpty() && place.names().isEmpty()) {
            return;
        }
        try {
            console.resumeRun(ScriptFile.ofText("run", state.text("run")));
        } catch (CannotStart unreadable) {
            console.lines(prompt, List.of("reset"));
            console.flush();
            log.dropResults();
            console.screen().note(Style.BAD, "browser.cannotResume");
            return;
        }
        console.resumePlace(place);
        if (state.text("clockRuns").equals("true")) {
            console.clock().run();
        }
        console.flush();
        log.dropResults();
    }

    /** Several lines are a paste. */
    void type(String text) {
        List<String> lines = text.isEmpty() ? List.of("") : text.lines().toList();
        log.echo(lines);
        console.lines(prompt, lines);
    }

    /**
     * From the list or a link. One that is open stays as it is, and one that is not finished goes on where it was left. A page has no Ctrl-C, so this also
     * ends a {@code job} that waits for its code.
     */
    void openLesson(String typed) {
        String name = files.lessonCalled(typed);
        if (console.course()
                .lessons()
                .player()
                .filter(open -> open.name().equals(name))
                .isPresent()) {
            return;
        }
        log.echo(List.of("lesson " + name));
        console.interrupt();
        console.course().lessons().openAt(name, progress.pageToOpen(name));
    }

    List<String> completionsOf(String typed) {
        List<String> words = List.of(typed.stripLeading().split(" +", -1));
        String start = words.get(words.size() - 1).toLowerCase(Locale.ROOT);
        return Completions.forLastOf(words).stream()
                .filter(word -> word.toLowerCase(Locale.ROOT).startsWith(start))
                .distinct()
                .sorted()
                .limit(MOST_COMPLETIONS)
                .toList();
    }

    /** What the projector is sent, and the buttons of the lesson or the round. */
    Json view(boolean isWhy, JsonRow request) {
        Json view = page.answer(
                isWhy,
                console.snapshot(Optional.empty()),
                request.object("parameters").asMap());
        return isWhy
                ? view
                : view.andIfAny("buttons", buttons.of(console, files).orElse(null));
    }

    Json worksheet() {
        LessonPlayer lesson = console.course().lessons().player().orElseThrow(() -> new Refusal("noLesson"));
        return Worksheet.of(lesson.name(), files, console.screen().options());
    }

    @Override
    public void run(Line.Call call, Runnable core) {
        if (!call.command().actsOutside()) {
            core.run();
        } else if (!console.course().lessons().isRunningALine()) {
            throw new Refusal("notHere", call.command().word());
        }
    }

    @Override
    public long newSeed() {
        return seed;
    }

    @Override
    public NamedFiles files() {
        return files;
    }

    @Override
    public ScoreStore scores() {
        return progress;
    }

    @Override
    public Quiz.Listener quizListener() {
        return buttons;
    }

    Console console() {
        return console;
    }

    Messages messages() {
        return console.screen().messages();
    }
}
