package tidemark.host.record;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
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

    public Roster(List<Person> people) {
        people.forEach(this::add);
    }

    public void add(Person person) {
        people.add(person);
        byName.computeIfAbsent(Person.fold(person.name()), unused -> new ArrayList<>())
                .add(person);
        if (!person.id().isEmpty()) {
            byId.computeIfAbsent(Person.foldId(person.id()), unused -> new ArrayList<>())
                    .add(person);
        }
    }

    /** Those whom an id or a name could mean. Case and spaces matter only where they tell two people apart. */
    public List<Person> called(String typed) {
        String folded = Person.fold(typed);
        List<Person> alike = byId.getOrDefault(Person.foldId(typed), byName.getOrDefault(folded, List.of()));
        List<Person> exact = alike.stream()
                .filter(each -> each.name().equals(Person.tidy(typed)))
                .toList();
        return exact.isEmpty() ? alike : exact;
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
