package tidemark.host.grades;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tidemark.host.record.Person;
import tidemark.host.record.Roster;

/**
 * In whose row someone's marks go. A name leads to a row only if it is one student's: with 张伟 (01) and 张伟 (02) in a
 * homework, a roster's plain 张伟 could be either, so each has a row of their own.
 */
final class StudentRows {
    private final Roster roster;
    private final Roster others = new Roster(List.of());
    private final Map<Person, Person> rows = new HashMap<>();
    private final Set<Person> keptApart = new HashSet<>();

    /** Everyone who is known to have an id, once. */
    private final Roster withIds = new Roster(List.of());

    /**
     * @param lists the rosters of the classes and the homework. No two entries of one list are the same student
     * @param joined those who were in a class, where one student may have joined by name and again by id
     */
    StudentRows(Roster roster, List<List<Person>> lists, List<Person> joined) {
        this.roster = roster;
        // Those with an id come first, so that a bare name finds its owner.
        List<Person> everyone = Stream.concat(lists.stream().flatMap(List::stream), joined.stream())
                .distinct()
                .sorted(Comparator.comparing(person -> person.id().isEmpty()))
                .toList();
        Stream.concat(roster.people().stream(), everyone.stream())
                .filter(person -> !person.id().isEmpty())
                .forEach(this::noteId);
        everyone.forEach(this::place);
        lists.forEach(this::separate);
    }

    private void noteId(Person person) {
        if (withIds.find(person).isEmpty()) {
            withIds.add(person);
        }
    }

    private void place(Person person) {
        boolean hasNamesake = withIds.called(person.name()).size() > 1;
        List<Person> found = Stream.of(roster, others)
                .flatMap(list -> list.find(person).stream())
                .toList();
        Optional<Person> sure = found.stream()
                .filter(row -> !hasNamesake || haveIds(person, row))
                .findFirst();
        if (sure.isPresent()) {
            rows.put(person, sure.get());
        } else if (hasNamesake && (!found.isEmpty() || person.id().isEmpty())) {
            keepApart(person);
        } else {
            giveOwnRow(person);
        }
    }

    private static boolean haveIds(Person one, Person other) {
        return !one.id().isEmpty() && !other.id().isEmpty();
    }

    private void separate(List<Person> list) {
        list.stream()
                .collect(Collectors.groupingBy(this::rowOf, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(sharing -> sharing.size() > 1)
                .flatMap(List::stream)
                .forEach(this::keepApart);
    }

    private void keepApart(Person person) {
        keptApart.add(person);
        giveOwnRow(person);
    }

    private void giveOwnRow(Person person) {
        rows.put(person, person);
        if (!roster.people().contains(person) && !others.people().contains(person)) {
            others.add(person);
        }
    }

    Person rowOf(Person person) {
        return rows.getOrDefault(person, person);
    }

    /** The rows that are not the roster's. */
    List<Person> others() {
        return others.people();
    }

    /** Whether it is because of a namesake that this is a row of its own. */
    boolean isKeptApart(Person row) {
        return keptApart.contains(row);
    }
}
