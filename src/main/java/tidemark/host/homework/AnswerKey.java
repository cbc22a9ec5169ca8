package tidemark.host.homework;

import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tidemark.course.practice.Exercise;
import tidemark.course.question.Ask;
import tidemark.course.question.Question;
import tidemark.course.question.QuestionKind;
import tidemark.course.question.Situation;
import tidemark.data.JsonRow;
import tidemark.host.record.Person;
import tidemark.host.record.Roster;
import tidemark.host.store.UserFiles;
import tidemark.text.Json;
import tidemark.text.MarkedText;
import tidemark.text.Messages;
import tidemark.text.Refusal;
import tidemark.text.Spelling;
import tidemark.text.Spreadsheet;

/** {@code key.csv}: each student's questions, with their answers. Marking needs nothing else, and takes no seed on trust. */
final class AnswerKey {
    static final String FILE = "key.csv";

    /** The last is for the marking. It is JSON, which a spreadsheet that saves the file again leaves alone. */
    private static final List<String> COLUMNS = List.of("student", "question", "answer", "kind", "sheet", "run");

    private static final String OF_A_LESSON = "lesson";

    /** Noted for a strategy whose question names the type of event and its time, so that the answer is held to them. */
    private static final String GIVENS = "givens";

    private boolean isOfLesson;
    private final List<List<?>> rows = new ArrayList<>(List.of(COLUMNS));
    private final Map<String, Sheet> byCode = new LinkedHashMap<>();
    private final Roster roster = new Roster(List.of());
    private final Map<Integer, Exercise> exercises = new HashMap<>();

    /** Without exercises, its questions are a lesson's. */
    void add(Sheet sheet, List<Exercise> madeFrom, Messages messages) {
        take(sheet);
        for (int number = 1; number <= sheet.questions().size(); number++) {
            Question question = sheet.questions().get(number - 1);
            Json run = Json.of("student", sheet.student().name())
                    .and("file", sheet.file())
                    .and("script", String.join("|", question.situation().script()))
                    .and("id", sheet.student().id())
                    .and(
                            "exercise",
                            madeFrom.isEmpty()
                                    ? OF_A_LESSON
                                    : madeFrom.get(number - 1).name())
                    .andIfAny(
                            "ask",
                            madeFrom.isEmpty()
                                    ? List.of(
                                            question.ask().english(),
                                            question.ask().chinese())
                                    : null)
                    .andIfAny(GIVENS, question.ask().hasGivens() ? true : null);
            String answer = MarkedText.withoutMarks(question.spell(question.answer(), messages));
            rows.add(List.of(sheet.student().name(), number, answer, Spelling.of(question.kind()), sheet.code(), run));
        }
    }

    private void take(Sheet sheet) {
        if (byCode.putIfAbsent(sheet.code(), sheet) == null) {
            roster.add(sheet.student());
        }
    }

    static AnswerKey read(Path path) {
        var key = new AnswerKey();
        long line = 0;
        try (CsvReader<NamedCsvRecord> csv =
                CsvReader.builder().detectBomHeader(true).ofNamedCsvRecord(path)) {
            var questions = new HashMap<String, TreeMap<Integer, Question>>();
            for (NamedCsvRecord row : csv) {
                line = row.getStartingLineNumber();
                JsonRow run = JsonRow.parse(row.getField("run"));
                QuestionKind kind = Spelling.choice(row.getField("kind"), QuestionKind.values());
                int number = Integer.parseInt(row.getField("question"));
                key.isOfLesson = run.text("exercise").equals(OF_A_LESSON);
                var student = new Person(run.text("student"), run.text("id"));
                key.take(new Sheet(student, Sheet.fileFor(run.text("file")), row.getField("sheet"), new ArrayList<>()));
                questions
                        .computeIfAbsent(row.getField("sheet"), unused -> new TreeMap<>())
                        .put(number, questionOf(kind, run));
                Exercise.named(run.text("exercise")).ifPresent(exercise -> key.exercises.put(number, exercise));
                key.rows.add(COLUMNS.stream().map(row::getField).toList());
            }
            key.byCode.forEach((code, sheet) ->
                    sheet.questions().addAll(requireNonNull(questions.get(code)).values()));
        } catch (IOException unreadable) {
            throw UserFiles.unreadable(path, unreadable);
        } catch (Refusal | CsvParseException | NoSuchElementException | NumberFormatException damaged) {
            throw new Refusal("answerKey", path.toString(), line);
        }
        if (key.byCode.isEmpty()) {
            throw new Refusal("answerKey", path.toString(), 1);
        }
        return key;
    }

    /**
     * A lesson's question as it comes back from a key, which keeps neither the clock nor how a line was spelled. A sheet
     * shows this, so that its feedback and a late student's sheet say the same.
     */
    static Optional<Question> asKept(Question question) {
        Ask ask = question.ask();
        Situation kept =
                Situation.parse(question.situation().script(), ask.kind().isAboutNextInput());
        return Question.of(ask.before(kept), kept);
    }

    private static Question questionOf(QuestionKind kind, JsonRow run) {
        Situation situation = Situation.parse(List.of(run.text("script").split("\\|")), kind.isAboutNextInput());
        List<String> wordings = run.has("ask") ? JsonRow.strings(run.text("ask")) : List.of("", "");
        Ask ask = Ask.of(kind).before(situation).worded(wordings.get(0), wordings.get(1));
        if (kind == QuestionKind.STRATEGY && !run.has(GIVENS)) {
            return Question.of(ask.as(Ask.Purpose.EXERCISE_WITHOUT_GIVENS), situation)
                    .orElseThrow();
        }
        if (run.text("exercise").equals(OF_A_LESSON)) {
            return SheetQuestions.asHomework(Question.of(ask, situation).orElseThrow());
        }
        Ask.Purpose purpose =
                Exercise.named(run.text("exercise")).map(Exercise::purpose).orElse(Ask.Purpose.EXERCISE);
        return Question.of(ask.as(purpose), situation).orElseThrow();
    }

    /** The rows that were read are in it as they were. */
    String text() {
        return Spreadsheet.file(rows);
    }

    List<Sheet> sheets() {
        return List.copyOf(byCode.values());
    }

    Optional<Sheet> withCode(String code) {
        return Optional.ofNullable(byCode.get(code));
    }

    List<Sheet> sheetsOf(List<Person> students) {
        return byCode.values().stream()
                .filter(sheet -> students.contains(sheet.student()))
                .toList();
    }

    /** The questions that every sheet has, if they are a lesson's. */
    List<Question> lesson() {
        return isOfLesson ? sheets().get(0).questions() : List.of();
    }

    /** The numbers of the questions that ask for code, which are the same on every sheet. */
    Set<Integer> askingForCode() {
        List<Question> questions = byCode.values().iterator().next().questions();
        return IntStream.rangeClosed(1, questions.size())
                .filter(number -> questions.get(number - 1).kind() == QuestionKind.STRATEGY)
                .boxed()
                .collect(Collectors.toSet());
    }

    Roster roster() {
        return roster;
    }

    /** What the sheets were made from. A key of format 1 does not say, so there it is what is most like their questions. */
    List<Exercise> exercises() {
        IntFunction<Exercise> likest = at -> Exercise.mostLike(sheets().stream()
                .flatMap(sheet -> sheet.questions().stream().skip(at).limit(1))
                .toList());
        return IntStream.range(0, sheets().get(0).questions().size())
                .mapToObj(at -> exercises.containsKey(at + 1) ? exercises.get(at + 1) : likest.apply(at))
                .toList();
    }
}
