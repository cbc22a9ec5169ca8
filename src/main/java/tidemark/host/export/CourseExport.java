package tidemark.host.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tidemark.answer.Answer;
import tidemark.host.page.Html;
import tidemark.host.store.UserFiles;
import tidemark.run.Budget;
import tidemark.screen.Options;
import tidemark.screen.Screen;
import tidemark.script.Samples;
import tidemark.text.Json;
import tidemark.text.Refusal;
import tidemark.text.Resources;

/** {@code export course DIR [LESSON...]}: the console as one page. Nothing is written unless each lesson plays through. */
record CourseExport(Screen screen) {
    static final int MOST_MEGABYTES = 4;
    static final int MOST_BYTES = MOST_MEGABYTES * 1_000_000;

    private static final String INDEX = "index.html";
    private static final String ALL = "all";
    private static final Pattern WORD = Pattern.compile("\"[^\"]*\"|'[^']*'|\\S+");

    void write(UserFiles.Target typed) {
        List<String> words =
                WORD.matcher(typed.name()).results().map(MatchResult::group).toList();
        List<String> names = (words.size() == 1
                        ? Stream.of(ALL)
                        : words.stream().skip(1))
                .flatMap(name -> name.equals(ALL) ? Samples.lessons().stream() : Stream.of(name))
                .distinct()
                .toList();
        var packer = new Packer();
        List<String> course = pack(names, packer);
        String page = Html.ofConsole()
                .inBothLanguages(
                        screen.messages(),
                        Json.of("course", course)
                                .and("files", packer.json())
                                .and("core", Resources.text("page/core.js")));
        if (page.getBytes(UTF_8).length > MOST_BYTES) {
            throw new Refusal("courseSize", MOST_MEGABYTES);
        }
        UserFiles.writeAll(new UserFiles.Target(words.get(0), typed.force()), Map.of(INDEX, out -> out.write(page)));
        Answer answer = screen.answer()
                .say(
                        "console.exportedCourse",
                        course.size(),
                        UserFiles.path(words.get(0)).resolve(INDEX));
        if (!packer.dataFiles().isEmpty()) {
            answer.say("console.exportedData", packer.dataFiles());
        }
    }

    /** Returns the names that the lessons have in the page. */
    private List<String> pack(List<String> names, Packer packer) {
        Options options = withBrowsersBudget(screen.options());
        for (String name : names) {
            if (packer.sampleCalled(name).isEmpty()) {
                packer.play(name, options);
            }
        }
        var course = new LinkedHashSet<String>();
        for (String name : names) {
            course.add(packer.sampleCalled(name).orElseGet(() -> packer.takeAsLesson(name, options)));
        }
        return List.copyOf(course);
    }

    /** A lesson that is too large for a browser must fail here, and not in front of a student. */
    private static Options withBrowsersBudget(Options own) {
        return new Options(
                own.format(),
                own.show(),
                own.messages(),
                own.encoding(),
                own.systemZone(),
                own.settings(),
                own.realClock(),
                own.stopwatch(),
                Budget.ofBrowser(own.budget().isCancelled()));
    }
}
