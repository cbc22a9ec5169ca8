package tidemark.host.page;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tidemark.data.JsonRow;
import tidemark.page.Handout;
import tidemark.page.LessonPage;
import tidemark.run.Run;
import tidemark.script.SettingSyntax;
import tidemark.text.Json;
import tidemark.text.MarkedText;
import tidemark.text.Messages;
import tidemark.text.Refusal;
import tidemark.text.Text;

/** The course as pages that need no console: an index, and a page for each lesson. */
public final class CoursePages {
    public static final String INDEX = "index.html";

    private static final Pattern ENTRY =
            Pattern.compile("\\{\"file\":\"[\\p{L}\\p{N}_-]+\\.html\".*?,\"pages\":\\d{1,6},\"questions\":\\d{1,6}}");

    /** What a lesson says only to someone who has a prompt. */
    private static final Pattern FOR_THE_CONSOLE = Pattern.compile("(?s)(Try it:|试一试[：:]).*");

    public record Choice(String text, boolean isRight, String feedback) {
        Json json() {
            return Json.of("text", MarkedText.printableParts(text))
                    .and("right", isRight)
                    .and("feedback", MarkedText.printableParts(feedback));
        }
    }

    /**
     * One page of a lesson, as it was played.
     *
     * @param printed what its commands answered, such as {@code why}
     * @param choices for its question, each with what is said to whoever picks it
     */
    public record Scene(Run run, LessonPage page, List<String> printed, List<Choice> choices) {}

    public record Lesson(String file, List<Scene> pages) {
        String title() {
            return Text.printable(pages.get(0).page().title());
        }

        /** Progress is kept under it, so a lesson whose questions have changed starts afresh. */
        String id() {
            Stream<List<Boolean>> answers = pages.stream()
                    .map(scene -> scene.choices().stream().map(Choice::isRight).toList());
            return file + "-" + Integer.toHexString(answers.toList().hashCode());
        }

        Json entry() {
            long questions =
                    pages.stream().filter(scene -> !scene.choices().isEmpty()).count();
            Json entry = Json.of("file", file).and("id", id()).and("title", title());
            return entry.and("pages", pages.size()).and("questions", questions);
        }
    }

    private final Html index = new Html("index", "common", "progress");
    private final Html html = new Html("lesson", "common", "progress", "question", "stage");
    private final Messages messages;
    private final List<Lesson> lessons;

    public CoursePages(Messages messages, List<Lesson> lessons) {
        this.messages = messages;
        this.lessons = lessons;
    }

    /** Lessons that were listed before keep their places, and new ones follow. */
    public String index(List<Json> earlier) {
        var byFile = new LinkedHashMap<Object, Json>();
        Stream.concat(earlier.stream(), lessons.stream().map(Lesson::entry))
                .forEach(entry -> byFile.put(entry.get("file"), entry));
        return index.document(messages, Json.of("lessons", byFile.values().stream()));
    }

    /** What an index lists, of the files that pass a test. */
    public static List<Json> entriesIn(String index, Predicate<String> isThere) {
        return ENTRY.matcher(index)
                .results()
                .flatMap(found -> Refusal.unlessRefused(() -> JsonRow.parse(found.group())).stream())
                .filter(row -> isThere.test(row.text("file")))
                .map(row -> Json.of("file", row.text("file"))
                        .and("id", row.text("id"))
                        .and("title", row.text("title"))
                        .and("pages", row.number("pages"))
                        .and("questions", row.number("questions")))
                .toList();
    }

    public String lesson(int number) {
        Lesson lesson = lessons.get(number);
        var pages = new ArrayList<Json>();
        Run before = lesson.pages().get(0).run();
        for (Scene scene : lesson.pages()) {
            pages.add(page(scene, before));
            before = scene.run();
        }
        Json next = number + 1 < lessons.size() ? lessons.get(number + 1).entry() : null;
        return html.document(
                messages,
                Json.of("lesson", lesson.entry()).andIfAny("next", next).and("pages", pages));
    }

    private Json page(Scene scene, Run before) {
        Run run = scene.run();
        LessonPage page = scene.page();
        var handout = Handout.ofLastSteps(messages, run);
        boolean isSameRun = run.inputsInCommonWith(before) == before.size();
        String key = isSameRun ? "page.changed" : "page.changedForNewRun";
        List<String> changes = SettingSyntax.ALL.stream()
                .filter(each ->
                        before.size() > 0 && !each.valueIn(before.settings()).equals(each.valueIn(run.settings())))
                .map(each ->
                        messages.say(key, each.word(), each.valueIn(before.settings()), each.valueIn(run.settings())))
                .toList();
        Stream<String> narration = page.narration().stream()
                .filter(FOR_THE_CONSOLE.asMatchPredicate().negate());
        return handout.json(step -> {})
                .and("changes", changes.stream().map(Text::printable))
                .and("answer", MarkedText.printableParts(page.answer()))
                .and("narration", narration.map(MarkedText::printableParts))
                .and("printed", String.join("\n", scene.printed()))
                .andIfAny(
                        "question",
                        page.question()
                                .map(card ->
                                        MarkedText.printableParts(card.request().text()))
                                .orElse(null))
                .and("choices", scene.choices().stream().map(Choice::json));
    }
}
