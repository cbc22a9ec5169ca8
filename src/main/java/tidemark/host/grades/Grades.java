package tidemark.host.grades;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tidemark.host.homework.HomeworkResult;
import tidemark.host.record.ClassRecord;
import tidemark.host.record.Person;
import tidemark.host.record.Roster;
import tidemark.host.record.Student;

/** A row for each student, with the number right in every class and homework, and the total. */
public final class Grades {
    /** Those who were absent have no score in it. */
    private record Column(String title, Map<Person, Long> scores) {}

    private final List<Column> columns = new ArrayList<>();
    private final Roster roster;
    private final Roster others = new Roster(List.of());

    /** With an empty roster, the students are whoever turns up in a class or a homework. */
    public Grades(Roster roster, List<ClassRecord> classes, Map<Path, List<HomeworkResult>> homework) {
        this.roster = roster;
        Stream<Person> enrolled = classes.stream().flatMap(each -> each.roster().people().stream());
        Stream<Person> set = homework.values().stream().flatMap(List::stream).map(HomeworkResult::student);
        Stream<Person> joined =
                classes.stream().flatMap(each -> each.students().stream()).map(Student::person);
        Stream<Person> marked = homework.values().stream()
                .flatMap(List::stream)
                .filter(each -> each.score().isPresent())
                .map(HomeworkResult::student);
        // Those with an id come first, so that a bare name finds its owner.
        Stream.concat(roster.isEmpty() ? Stream.concat(enrolled, set) : marked, joined)
                .sorted(Comparator.comparing(person -> person.id().isEmpty()))
                .forEach(this::rowOf);
        classes.stream().filter(each -> !each.students().isEmpty()).forEach(this::add);
        homework.forEach(this::add);
    }

    private void add(ClassRecord record) {
        var places = new HashMap<Person, List<Student>>();
        record.students()
                .forEach(student -> places.computeIfAbsent(rowOf(student.person()), unused -> new ArrayList<>())
                        .add(student));
        var scores = new HashMap<Person, Long>();
        places.forEach((person, own) -> scores.put(person, (long) record.scoreOf(own)));
        add(record.title(), record.closed().size(), scores);
    }

    private void add(Path folder, List<HomeworkResult> results) {
        var scores = new HashMap<Person, Long>();
        for (HomeworkResult result : results) {
            result.score().ifPresent(score -> scores.merge(rowOf(result.student()), score, Math::max));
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
    private Person rowOf(Person person) {
        return roster.find(person).or(() -> others.find(person)).orElseGet(() -> {
            if (!others.people().contains(person)) {
                others.add(person);
            }
            return person;
        });
    }

    /** Those who have a row, but no one entry on the roster. */
    public List<Person> strangers() {
        return roster.isEmpty() ? List.of() : others.people();
    }

    public boolean isEmpty() {
        return columns.isEmpty();
    }

    /** The header comes first. */
    public List<List<?>> rows() {
        List<Person> people = Stream.concat(roster.people().stream(), others.people().stream())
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
