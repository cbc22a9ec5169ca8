package tidemark.host.browser;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import tidemark.course.lesson.LessonScore;
import tidemark.course.lesson.ScoreStore;
import tidemark.course.question.Score;
import tidemark.script.Samples;
import tidemark.text.Json;
import tidemark.text.Messages;
import tidemark.text.Text;

/**
 * What a student has done in each lesson. A question has one first try, in whichever tab and however often its lesson is
 * taken. Each fact has a key of its own in the browser's storage, so that no tab writes over another's:
 *
 * <pre>
 * tidemark/try/3/07-late-data   +   the question on page 3 was right, or with - wrong
 * tidemark/page/07-late-data    4   the furthest page
 * tidemark/done/07-late-data    2   its end was reached, and it has 2 questions
 * </pre>
 *
 * <p>Each key ends with {@link PackedFiles#idOf} its lesson.
 */
final class StoredProgress implements ScoreStore {
    private static final String TRY = "tidemark/try/";
    private static final String PAGE = "tidemark/page/";
    private static final String DONE = "tidemark/done/";

    private final PackedFiles files;
    private final Map<String, String> facts = new TreeMap<>();
    private final Map<String, String> news = new LinkedHashMap<>();

    /** By the lesson's id. An open lesson counts its answers in one of these. */
    private final Map<String, Score> scores = new HashMap<>();

    private String migrated = "";

    StoredProgress(PackedFiles files) {
        this.files = files;
    }

    /** Takes in what the browser has now, other tabs' doings too. */
    void take(Map<String, String> stored) {
        facts.putAll(stored);
        facts.forEach((key, value) -> {
            int slash = key.indexOf('/', TRY.length());
            if (key.startsWith(TRY) && slash > 0) {
                scoreWithId(key.substring(slash + 1))
                        .takeEarlier(Score.parse(key.substring(TRY.length(), slash) + value));
            }
        });
        String older = stored.get(FormatOne.KEY);
        if (older != null && !older.equals(migrated)) {
            migrated = older;
            FormatOne.migrate(older, files, this);
        }
    }

    private Score scoreOf(String lesson) {
        return scoreWithId(files.idOf(lesson));
    }

    private Score scoreWithId(String id) {
        return scores.computeIfAbsent(id, unused -> new Score());
    }

    @Override
    public Score countOn(String lesson, Score fresh) {
        return scoreOf(lesson);
    }

    /** A first try that was made before this kind of page kept them. */
    void onTry(String lesson, int page, boolean isRight) {
        if (!scoreOf(lesson).firstTries().containsKey(page)) {
            scoreOf(lesson).takeEarlier(Score.parse(page + sign(isRight)));
        }
    }

    private static String sign(boolean isRight) {
        return isRight ? "+" : "-";
    }

    void onPage(String lesson, int page) {
        if (page > numberAt(PAGE + files.idOf(lesson))) {
            put(PAGE + files.idOf(lesson), Integer.toString(page));
        }
    }

    void onDone(String lesson, long questions) {
        put(DONE + files.idOf(lesson), Long.toString(questions));
    }

    boolean isDone(String lesson) {
        return facts.containsKey(DONE + files.idOf(lesson));
    }

    int pageToOpen(String lesson) {
        return isDone(lesson) ? 1 : Math.max(1, numberAt(PAGE + files.idOf(lesson)));
    }

    private int numberAt(String key) {
        String value = facts.getOrDefault(key, "");
        return value.matches("\\d{1,6}") ? Integer.parseInt(value) : 0;
    }

    private void put(String key, String value) {
        if (!value.equals(facts.put(key, value))) {
            news.put(key, value);
        }
    }

    /** What the browser is to store. */
    Json drainNews() {
        scores.forEach((id, score) ->
                score.firstTries().forEach((page, isRight) -> put(TRY + page + "/" + id, sign(isRight))));
        var json = new Json();
        news.forEach(json::and);
        news.clear();
        return json;
    }

    @Override
    public void add(LessonScore score) {
        onDone(score.lesson(), score.questions());
    }

    @Override
    public List<LessonScore> all() {
        return Stream.of(files.course(), Samples.names(), files.texts().keySet())
                .flatMap(Collection::stream)
                .distinct()
                .filter(this::isDone)
                .map(lesson -> new LessonScore(
                        lesson, scoreOf(lesson).right(), scoreOf(lesson).answered(), questionsIn(lesson)))
                .toList();
    }

    private int questionsIn(String lesson) {
        return numberAt(DONE + files.idOf(lesson));
    }

    /** The course's lessons, each with how far it has been taken. */
    List<Json> list(Messages messages) {
        return files.course().stream()
                .map(lesson -> Json.of("name", lesson)
                        .and("number", Samples.lessons().contains(lesson) ? Samples.shortName(lesson) : "")
                        .and("title", Text.printable(files.titleOf(lesson, messages.isChinese())))
                        .and("isDone", isDone(lesson))
                        .and("status", statusOf(lesson, messages)))
                .toList();
    }

    private String statusOf(String lesson, Messages messages) {
        if (!isDone(lesson)) {
            return pageToOpen(lesson) > 1 ? messages.say("browser.onPage", pageToOpen(lesson)) : "";
        }
        Score score = scoreOf(lesson);
        return score.answered() == 0
                ? messages.say("lesson.done")
                : messages.say("lesson.doneWith", score.right(), questionsIn(lesson));
    }
}
