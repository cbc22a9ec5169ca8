package tidemark.host.classroom;

import java.security.SecureRandom;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.LongSupplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tidemark.host.record.AnswerLog;
import tidemark.host.record.ClassRecord;
import tidemark.host.record.Opening;
import tidemark.host.record.Person;
import tidemark.host.record.Roster;
import tidemark.host.record.Student;
import tidemark.text.Refusal;
import tidemark.text.Spaces;
import tidemark.text.Text;

/** Who gets into a class. A place is its student's alone, who comes back to it with a key that nobody else has seen. */
final class Admission {
    /** A whole room may share one address, and still leaves space for those who do not. */
    private static final int MOST_FROM_ONE_ADDRESS = Roster.MOST_STUDENTS / 2;

    private static final int LONGEST_NAME = 40;

    /** A hundred students may mistype three times each. At this rate, guessing six digits takes ten days on average. */
    private static final int WRONG_CODES_IN_TEN_MINUTES = 300;

    private static final String KEY_LETTERS = "bcdfghjkmnpqrstvwxz";
    private static final Pattern KEY = Pattern.compile("key-[" + KEY_LETTERS + "]{16}");
    private static final SecureRandom RANDOM = new SecureRandom();

    private final AnswerLog log;
    private final ClassRecord record;
    private final RateLimit wrongCodes;
    private final Map<String, Integer> joinedFrom = new HashMap<>();

    Admission(AnswerLog log, LongSupplier clock) {
        this.log = log;
        this.record = log.current();
        this.wrongCodes = new RateLimit(WRONG_CODES_IN_TEN_MINUTES, Duration.ofMinutes(10), clock);
    }

    static String newCode() {
        return Integer.toString(RANDOM.nextInt(100_000, 1_000_000));
    }

    static String newSecret() {
        return RANDOM.ints(16, 0, KEY_LETTERS.length())
                .mapToObj(at -> KEY_LETTERS.substring(at, at + 1))
                .collect(Collectors.joining());
    }

    /** The code as the QR code has it. It is too long to guess, so no limit applies to it. */
    String longCode() {
        Opening opening = record.opening();
        return opening.code() + "-" + opening.pass();
    }

    /** In the place of a name may stand the key of someone who has joined before. */
    Student join(String address, String code, String typed, int lastQuestion) {
        Optional<Student> known = record.withKey(Spaces.strip(typed));
        if (known.isPresent()) {
            return known.filter(student -> !student.isRemoved()).orElseThrow(() -> new Refusal("removed"));
        }
        checkCode(address, code, typed);
        Student place = readmittedStranger(typed)
                .orElseGet(() -> record.roster().isEmpty()
                        ? newPlace(address, selfNamed(typed), lastQuestion)
                        : placeOnRoster(address, typed, lastQuestion));
        Student student = place.withKey("key-" + newSecret());
        log.put(student);
        return student;
    }

    /** One whom the teacher has readmitted needs no entry on the roster to come back. */
    private Optional<Student> readmittedStranger(String typed) {
        List<Student> meant = record.called(typed);
        return meant.stream()
                .filter(student -> meant.size() == 1 && student.key().isEmpty())
                .filter(student -> record.strangers().contains(student))
                .findFirst();
    }

    private void checkCode(String address, String code, String name) {
        if (code.equals(longCode()) && !record.opening().pass().isEmpty()) {
            return;
        }
        if (wrongCodes.isUsedUp(address)) {
            throw new Refusal("tooManyCodes");
        }
        boolean isStaleKey = KEY.matcher(Spaces.strip(name)).matches();
        String digits = Person.fold(code).replaceFirst("-[a-z]*$", "").replace("-", "");
        if (isStaleKey || !digits.equals(record.opening().code())) {
            wrongCodes.count(address);
            throw new Refusal(Refusal.Kind.WRONG_CODE, "wrongCode");
        }
    }

    private Person selfNamed(String typed) {
        String name = Spaces.plain(Person.tidy(typed));
        if (name.isEmpty()
                || name.codePointCount(0, name.length()) > LONGEST_NAME
                || !name.equals(Text.printable(name))
                || Spaces.isGarbled(name)) {
            throw new Refusal("studentName", LONGEST_NAME);
        }
        if (Person.fold(name).equals(Student.CONSOLE.name())
                || !record.called(name).isEmpty()) {
            throw new Refusal("nameTaken");
        }
        return new Person(name, "");
    }

    private Student placeOnRoster(String address, String typed, int lastQuestion) {
        List<Person> meant = record.roster().called(typed);
        if (meant.size() != 1) {
            throw new Refusal(meant.isEmpty() ? "notOnRoster" : "twoOnRoster");
        }
        Student place = record.placeOf(meant.get(0)).orElseGet(() -> newPlace(address, meant.get(0), lastQuestion));
        if (!place.key().isEmpty()) {
            throw new Refusal("placeTaken", record.nameOf(place));
        }
        return place;
    }

    private Student newPlace(String address, Person person, int lastQuestion) {
        if (record.students().size() >= Roster.MOST_STUDENTS) {
            throw new Refusal("classFull", Roster.MOST_STUDENTS);
        }
        // A roster has a place for everybody on it.
        if (record.roster().isEmpty() && joinedFrom.merge(address, 1, Integer::sum) > MOST_FROM_ONE_ADDRESS) {
            throw new Refusal("addressFull", MOST_FROM_ONE_ADDRESS);
        }
        return new Student(UUID.randomUUID().toString(), person, "", lastQuestion, false);
    }
}
