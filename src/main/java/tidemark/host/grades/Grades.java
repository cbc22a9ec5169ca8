package tidemark.host.grades;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tidemark.host.homework.HomeworkResult;
import tidemark.host.record.ClassRecord;
import tidemark.host.record.Person;
import tidemark.host.record.Roster;
import tidemark.host.record.Student;
import tidemark.text.Message;

/** A row for each student, with the number right in every class and homework, and the total. */
public final class Grades {
    /** Those who were absent have no score in it. */
    private record Column(String title, Map<Person, Long> scores) {}

    private final List<Column> columns = new ArrayList<>();
    private final Roster roster;
    private final StudentRows students;

    /**
     * With an empty roster, the students are whoever turns up in a class that has a column, or in a homework.
     *
     * @param classes one in which nothing counted gets no column
     */
    public Grades(Roster roster, List<NumberedClass> classes, Map<Path, List<HomeworkResult>> homework) {
        this.roster = roster;
        List<NumberedClass> counted =
                classes.stream().filter(NumberedClass::counts).toList();
        var lists = new ArrayList<List<Person>>();
        counted.forEach(each -> lists.add(each.record().roster().people()));
        homework.values().forEach(results -> lists.add(studentsOf(results)));
        List<Person> joined = counted.stream()
                .flatMap(each -> each.record().students().stream())
                .map(Student::person)
                .toList();
        this.students = new StudentRows(roster, lists, joined);
        counted.forEach(this::add);
        homework.forEach(this::add);
    }

    /** One for each sheet. Where nothing tells two sheets' students apart, a number does. */
    private static List<Person> studentsOf(List<HomeworkResult> results) {
        var people = new LinkedHashSet<Person>();
        for (HomeworkResult result : results) {
            Person student = result.student();
            for (int other = 2; !people.add(student); other++) {
                student = new Person(result.student().name() + " #" + other, "");
            }
        }
        return List.copyOf(people);
    }

    private void add(NumberedClass held) {
        ClassRecord record = held.record();
        var scores = new HashMap<Person, Long>();
        record.students().stream()
                .collect(Collectors.groupingBy(student -> students.rowOf(student.person())))
                .forEach((row, own) -> scores.put(row, (long) record.scoreOf(own)));
        add(held.title(), record.closed().size(), scores);
    }

    private void add(Path folder, List<HomeworkResult> results) {
        var scores = new HashMap<Person, Long>();
        List<Person> people = studentsOf(results);
        for (int at = 0; at < results.size(); at++) {
            Person row = students.rowOf(people.get(at));
            results.get(at).score().ifPresent(score -> scores.put(row, score));
        }
        add(String.valueOf(folder.getFileName()), results.get(0).outOf(), scores);
    }

    private void add(String title, int outOf, Map<Person, Long> scores) {
        long alike = columns.stream()
                .filter(other -> other.title().matches(Pattern.quote(title) + "( #\\d+)? \\(.*"))
                .count();
        columns.add(new Column(title + (alike == 0 ? "" : " #" + (alike + 1)) + " (of " + outOf + ")", scores));
    }

    /** Nobody's marks are dropped: one who is not on the roster gets a row below it. */
    private List<Person> belowTheRoster() {
        return students.others().stream()
                .filter(person -> roster.isEmpty() || hasMarks(person))
                .toList();
    }

    private boolean hasMarks(Person row) {
        return columns.stream().anyMatch(column -> column.scores().containsKey(row));
    }

    /** On each row whose marks the teacher may have looked for in another. */
    public List<Message> notes() {
        var notes = new ArrayList<Message>();
        for (Person person : belowTheRoster()) {
            if (students.isKeptApart(person) && hasMarks(person)) {
                notes.add(Message.of("homework.namesake", person));
            } else if (!roster.isEmpty()) {
                notes.add(Message.of("homework.stranger", person));
            }
        }
        return notes;
    }

    public boolean isEmpty() {
        return columns.isEmpty();
    }

    /** The header comes first. */
    public List<List<?>> rows() {
        List<Person> people = Stream.concat(roster.people().stream(), belowTheRoster().stream())
                .toList();
        boolean hasIds = people.stream().anyMatch(person -> !person.id().isEmpty());
        var header = new ArrayList<>(hasIds ? List.of("student", "id") : List.of("student"));
        columns.forEach(column -> header.add(column.title()));
        header.add("total");
        var rows = new ArrayList<List<?>>(List.of(header));
        for (Person person : people) {
            var row = new ArrayList<Object>(hasIds ? List.of(person.name(), person.id()) : List.of(person.name()));
            columns.forEach(column -> row.add(
                    column.scores().containsKey(person) ? column.scores().get(person) : ""));
            row.add(columns.stream()
                    .mapToLong(column -> column.scores().getOrDefault(person, 0L))
                    .sum());
            rows.add(row);
        }
        return rows;
    }
}
