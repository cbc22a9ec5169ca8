package tidemark.course.homework;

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
import java.util.TreeMap;
import tidemark.course.question.Question;
import tidemark.course.question.QuestionKind;
import tidemark.course.question.Situation;
import tidemark.data.JsonRow;
import tidemark.store.UserFiles;
import tidemark.text.Json;
import tidemark.text.Messages;
import tidemark.text.Refusal;
import tidemark.text.Spelling;
import tidemark.text.Spreadsheet;

/** {@code key.csv}: each student's questions, with their answers. Marking needs nothing else, and takes no seed on trust. */
record AnswerKey(List<Sheet> sheets) {
    static final String FILE = "key.csv";

    private static final List<String> COLUMNS = List.of("student", "question", "answer", "kind", "sheet", "run");

    /** The last column is for the marking. It is JSON, which a spreadsheet that saves the file again leaves alone. */
    String text(Messages messages) {
        var rows = new ArrayList<List<?>>(List.of(COLUMNS));
        for (Sheet sheet : sheets) {
            for (int number = 1; number <= sheet.questions().size(); number++) {
                Question question = sheet.questions().get(number - 1);
                Json run = Json.of("student", sheet.student())
                        .and("file", sheet.file())
                        .and("script", String.join("|", question.situation().script()));
                String answer = question.spell(question.answer(), messages);
                rows.add(List.of(sheet.student(), number, answer, Spelling.of(question.kind()), sheet.code(), run));
            }
        }
        return Spreadsheet.file(rows);
    }

    static AnswerKey read(Path path) {
        var sheets = new LinkedHashMap<String, Sheet>();
        long line = 0;
        try (CsvReader<NamedCsvRecord> csv =
                CsvReader.builder().detectBomHeader(true).ofNamedCsvRecord(path)) {
            var questions = new HashMap<String, TreeMap<Integer, Question>>();
            for (NamedCsvRecord row : csv) {
                line = row.getStartingLineNumber();
                JsonRow run = JsonRow.parse(row.getField("run"));
                QuestionKind kind = Spelling.choice(row.getField("kind"), QuestionKind.values());
                Situation situation =
                        Situation.parse(List.of(run.fields().get(2).split("\\|")), kind.isAboutNextInput());
                var sheet = new Sheet(
                        run.text("student"), Sheet.fileFor(run.text("file")), row.getField("sheet"), new ArrayList<>());
                sheets.putIfAbsent(sheet.code(), sheet);
                Map<Integer, Question> own = questions.computeIfAbsent(sheet.code(), unused -> new TreeMap<>());
                own.put(
                        Integer.parseInt(row.getField("question")),
                        Question.of(kind, situation).orElseThrow());
            }
            sheets.forEach((code, sheet) ->
                    sheet.questions().addAll(requireNonNull(questions.get(code)).values()));
        } catch (IOException unreadable) {
            throw UserFiles.unreadable(path, unreadable);
        } catch (Refusal
                | CsvParseException
                | NoSuchElementException
                | IndexOutOfBoundsException
                | NumberFormatException damaged) {
            throw new Refusal("answerKey", path.toString(), line);
        }
        return new AnswerKey(List.copyOf(sheets.values()));
    }
}
