package tidemark.host.homework;

import java.util.List;
import tidemark.host.record.Person;

/**
 * Who has handed a file in, as far as that is known.
 *
 * @param couldBe several if they are namesakes, and none if no student is named
 * @param isStranger whether a platform has filed it under a name that is no student's
 */
record Sender(List<Person> couldBe, boolean isStranger) {
    boolean isClassmateOf(Person student) {
        return !couldBe.isEmpty() && !couldBe.contains(student);
    }

    /** The students whose copy of this student's sheet it is; none if it may be the student's own. */
    List<Person> otherThan(Person student) {
        return isClassmateOf(student) ? couldBe : List.of();
    }
}
