package tidemark.host.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import tidemark.host.grades.Grades;
import tidemark.host.grades.NumberedClass;
import tidemark.host.homework.HomeworkResult;
import tidemark.host.homework.Marks;
import tidemark.host.record.AnswerTable;
import tidemark.host.record.Roster;
import tidemark.host.store.UserFiles;
import tidemark.text.Messages;
import tidemark.text.Refusal;
import tidemark.text.Spreadsheet;
import tidemark.text.Text;

/** {@code tidemark grades}. */
final class GradesCommand {
    private GradesCommand() {}

    static int run(Arguments arguments, StreamDisplay streams) {
        Path state = Environment.stateFolder();
        List<NumberedClass> classes = chosenClasses(NumberedClass.allIn(state), arguments, streams);
        List<List<?>> rows = arguments.has("--answers")
                ? AnswerTable.of(classes.stream().map(NumberedClass::record).toList())
                : grades(arguments, classes, streams);
        if (rows.size() == 1) {
            throw new Refusal("noGrades", state.resolve("answers").toString());
        }
        if (arguments.has("--output")) {
            var target = new UserFiles.Target(arguments.value("--output", "", name -> name), arguments.has("--force"));
            UserFiles.write(target.ownerOnly(), out -> out.write(Spreadsheet.file(rows)));
            streams.out(Text.of(arguments.messages().say("homework.gradesWritten", rows.size() - 1, target.name())));
        } else {
            rows.stream().map(Spreadsheet::line).map(Text::of).forEach(streams::out);
        }
        streams.flush();
        return Main.FINE;
    }

    /** Lists them all with their numbers, and returns those that are not skipped. */
    private static List<NumberedClass> chosenClasses(
            List<NumberedClass> all, Arguments arguments, StreamDisplay streams) {
        Set<Integer> skipped = arguments.has("--skip")
                ? arguments.value("--skip", "", list -> NumberedClass.numbersIn(list, all.size()))
                : Set.of();
        for (NumberedClass held : all) {
            streams.err(Text.of(arguments.messages().say(held.summary(skipped.contains(held.number())))));
        }
        return all.stream().filter(held -> !skipped.contains(held.number())).toList();
    }

    private static List<List<?>> grades(Arguments arguments, List<NumberedClass> classes, StreamDisplay streams) {
        Messages messages = arguments.messages();
        var homework = new LinkedHashMap<Path, List<HomeworkResult>>();
        for (String folder : arguments.parameters()) {
            List<HomeworkResult> results = new Marks(folder).results();
            Path path = UserFiles.path(folder).toAbsolutePath().normalize();
            homework.put(path, results);
            if (results.stream().allMatch(result -> result.score().isEmpty())) {
                streams.err(Text.of(messages.say("homework.notMarked", folder)));
            }
            results.stream()
                    .map(result -> result.score().isEmpty() ? result.notesOnCopies(messages) : result.notesOnAnswers())
                    .flatMap(List::stream)
                    .forEach(note -> streams.err(Text.of(messages.say("homework.about", folder, note))));
        }
        Roster roster = arguments.has("--students") ? arguments.roster() : new Roster(List.of());
        var grades = new Grades(roster, classes, homework);
        grades.notes().forEach(note -> streams.err(Text.of(messages.say(note))));
        return grades.isEmpty() ? grades.rows().subList(0, 1) : grades.rows();
    }
}
