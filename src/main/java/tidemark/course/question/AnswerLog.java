package tidemark.course.question;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import tidemark.data.JsonRow;
import tidemark.screen.Screen;
import tidemark.store.Notebook;
import tidemark.store.UserFiles;
import tidemark.text.Json;
import tidemark.text.Language;
import tidemark.text.Messages;
import tidemark.text.Refusal;
import tidemark.text.Spaces;
import tidemark.text.Spelling;
import tidemark.text.Spreadsheet;
import tidemark.text.Text;

/** Every answer that was given at this console, each one's last to a question. It is on disk before it counts. */
public final class AnswerLog {
    /** The name under which the prompt's own answers stand. */
    public static final String OWN = "(console)";

    /** The names that an answer's fields have on disk, and in the same order in the export. */
    private static final List<String> FIELDS =
            List.of("name", "question", "answer", "correct", "kind", "right", "mistake");

    private static final List<String> COLUMNS =
            List.of("name", "question", "answer", "correct", "kind", "right_answer", "mistake", "asked");

    private final NavigableMap<Integer, Map<String, JsonRow>> bySerial = new TreeMap<>();
    private final Notebook notebook;

    public AnswerLog(Notebook notebook) {
        this.notebook = notebook;
    }

    /** Takes in what an earlier console has written. */
    public void resume() {
        notebook.rows("answer").forEach(this::add);
    }

    /** Returns whether it is on disk. It is neither correct nor not until the input that it is about has come. */
    public boolean put(Asked asked, String name, String answer) {
        Optional<Question.Mark> mark = asked.question().flatMap(question -> question.mark(answer));
        var english = new Messages(Language.EN);
        Optional<String> right = asked.question().map(question -> question.spell(question.answer(), english));
        Json row = Json.of("serial", asked.serial())
                .and("name", name)
                .and("question", asked.label())
                .and("kind", Spelling.of(asked.ask().kind()))
                .and("answer", Text.clip(Spaces.strip(answer), GuessReader.LONGEST))
                .and(
                        "correct",
                        mark.map(each -> Boolean.toString(each.isRight())).orElse(""))
                .and("right", right.orElse(""))
                .and(
                        "mistake",
                        mark.flatMap(Question.Mark::mistake).map(Spelling::of).orElse(""));
        add(JsonRow.parse(row.toString()));
        return notebook.append("answer", row);
    }

    private void add(JsonRow row) {
        bySerial.computeIfAbsent(row.number("serial"), unused -> new LinkedHashMap<>())
                .put(row.text("name"), row);
    }

    public Optional<String> answerTo(Asked asked, String name) {
        JsonRow row = bySerial.getOrDefault(asked.serial(), Map.of()).get(name);
        return Optional.ofNullable(row).map(given -> given.text("answer"));
    }

    /** The question has learned its input, so the answers to it can be marked. */
    void markAgain(Asked asked) {
        for (JsonRow row :
                List.copyOf(bySerial.getOrDefault(asked.serial(), Map.of()).values())) {
            put(asked, row.text("name"), row.text("answer"));
        }
    }

    public int lastSerial() {
        return bySerial.isEmpty() ? 0 : bySerial.lastKey();
    }

    /** {@code export answers}. */
    public void export(UserFiles.Target target, Screen screen) {
        var rows = new ArrayList<List<?>>(List.of(COLUMNS));
        bySerial.forEach((serial, answers) -> answers.values()
                .forEach(row -> rows.add(Stream.concat(FIELDS.stream().map(row::text), Stream.of(serial))
                        .toList())));
        if (rows.size() == 1) {
            throw new Refusal("noAnswers");
        }
        UserFiles.write(target, out -> out.write(Spreadsheet.file(rows)));
        screen.answer().say("question.exported", rows.size() - 1, target.name());
    }
}
