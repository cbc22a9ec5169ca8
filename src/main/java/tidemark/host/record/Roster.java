package tidemark.host.record;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tidemark.data.JsonRow;
import tidemark.text.Json;

/** The people of a course. It is the one place that decides whom a name or an id means. */
public final class Roster {
    public static final int MOST_STUDENTS = 2_000;

    /** A shorter id may be just a place on some list, and so is somebody only together with a name. */
    private static final int SHORTEST_OWN_ID = 4;

    private final List<Person> people = new ArrayList<>();
    private final Map<String, List<Person>> byId = new HashMap<>();
    private final Map<String, List<Person>> byName = new HashMap<>();

    /** By id and name together, in both orders. */
    private final Map<String, List<Person>> bySignature = new HashMap<>();

    public Roster(List<Person> people) {
        people.forEach(this::add);
    }

    public void add(Person person) {
        people.add(person);
        index(byName, Person.fold(person.name()), person);
        if (!person.id().isEmpty()) {
            index(byId, Person.foldId(person.id()), person);
            Stream.of(person.id() + " " + person.name(), person.name() + " " + person.id())
                    .map(Person::foldSignature)
                    .distinct()
                    .forEach(signature -> index(bySignature, signature, person));
        }
    }

    private static void index(Map<String, List<Person>> index, String key, Person person) {
        index.computeIfAbsent(key, unused -> new ArrayList<>()).add(person);
    }

    /** Those whom an id, a name, or both in either order could mean. An id with someone else's name means nobody. */
    public List<Person> called(String typed) {
        List<Person> meant = byId.getOrDefault(Person.foldId(typed), named(typed));
        return meant.isEmpty() ? bySignature.getOrDefault(Person.foldSignature(typed), List.of()) : meant;
    }

    /** Case and spaces matter only where they tell two people apart. */
    List<Person> named(String typed) {
        List<Person> alike = byName.getOrDefault(Person.fold(typed), List.of());
        List<Person> exact = alike.stream()
                .filter(each -> each.name().equals(Person.tidy(typed)))
                .toList();
        return exact.isEmpty() ? alike : exact;
    }

    /** Whether someone else here has this person's name, so that it takes the id to tell them apart. */
    public boolean hasNamesakeOf(Person person) {
        return byName.getOrDefault(Person.fold(person.name()), List.of()).stream()
                .anyMatch(other -> !other.equals(person));
    }

    /** The one entry for somebody who is known from elsewhere. Two ids that differ are two people, whatever their names. */
    public Optional<Person> find(Person other) {
        List<Person> found = byId.getOrDefault(Person.foldId(other.id()), List.of()).stream()
                .filter(each -> other.id().length() >= SHORTEST_OWN_ID
                        || Person.fold(each.name()).equals(Person.fold(other.name())))
                .toList();
        if (found.isEmpty()) {
            found = called(other.name()).stream()
                    .filter(each -> each.id().isEmpty() || other.id().isEmpty())
                    .toList();
        }
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }

    public List<Person> people() {
        return Collections.unmodifiableList(people);
    }

    public boolean isEmpty() {
        return people.isEmpty();
    }

    Json json() {
        return Json.of("names", people.stream().map(Person::name))
                .and("ids", people.stream().map(Person::id));
    }

    static Roster of(JsonRow row) {
        List<String> names = JsonRow.strings(row.text("names"));
        List<String> ids = JsonRow.strings(row.text("ids"));
        return new Roster(IntStream.range(0, names.size())
                .mapToObj(at -> new Person(names.get(at), ids.get(at)))
                .toList());
    }
}
