package tidemark.host.record;

import tidemark.data.JsonRow;
import tidemark.text.Json;

/**
 * Someone who has joined a class. Answers belong to the identity, and not to the name.
 *
 * @param key the secret with which they come back; empty while their place waits for them to join again
 * @param since the serial of the last question that was closed before they joined
 */
public record Student(String identity, Person person, String key, int since, boolean isRemoved) {
    /** Whoever answers at the prompt. */
    public static final Student CONSOLE = new Student("(console)", new Person("(console)", ""), "", 0, false);

    public String name() {
        return person.name();
    }

    public Student withKey(String other) {
        return new Student(identity, person, other, since, isRemoved);
    }

    public Student as(Person other) {
        return new Student(identity, other, key, since, isRemoved);
    }

    public Student removed() {
        return new Student(identity, person, key, since, true);
    }

    Json json() {
        return Json.of("student", identity)
                .and("name", person.name())
                .and("id", person.id())
                .and("key", key)
                .and("since", since)
                .andIfAny("hasLeft", isRemoved ? true : null);
    }

    static Student of(JsonRow row) {
        var person = new Person(row.text("name"), row.text("id"));
        return new Student(row.text("student"), person, row.text("key"), row.number("since"), row.has("hasLeft"));
    }
}
