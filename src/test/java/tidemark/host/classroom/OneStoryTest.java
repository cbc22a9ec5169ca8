package tidemark.host.classroom;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tidemark.Given.assertSays;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tidemark.Given;
import tidemark.Screens;
import tidemark.data.JsonRow;
import tidemark.host.record.AnswerLog;
import tidemark.host.record.AnswerRecord;
import tidemark.host.record.AnswerTable;
import tidemark.host.record.ClassRecord;
import tidemark.host.record.QuestionRecord;
import tidemark.host.store.Notebook;
import tidemark.page.ClassBoard;

/** Seeded walks of a teacher's commands, answers and restarts. Phones, projector and CSV are held against each other. */
class OneStoryTest {
    private static final List<String> COMMANDS = List.of(
            "",
            "",
            "",
            "",
            "",
            "back",
            "undo",
            "lesson 1",
            "lesson 6",
            "practice seed 3",
            "ask earliest",
            "ask watermark",
            "ask fires a,10:11:50",
            "set maxOutOfOrderness 2s",
            "a,10:11:40",
            "lang zh",
            "lang en",
            "class events on");

    @TempDir
    Path folder;

    private final Map<String, String> keys = new TreeMap<>();

    /** What each phone was last told had been taken, by its student and the question's serial. */
    private final Map<List<String>, String> acknowledged = new HashMap<>();

    private Given teacher;
    private Path state;
    private String code;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("walks", 12));
    }

    /** A restart reads a copy of the disk, since the console before it holds its locks until this process ends. */
    private void start(int number) throws IOException {
        Path next = Files.createDirectories(folder.resolve("state" + number));
        if (state != null) {
            try (Stream<Path> files = Files.walk(state)) {
                for (Path file : files.skip(1).toList()) {
                    Files.copy(file, next.resolve(state.relativize(file)), StandardCopyOption.COPY_ATTRIBUTES);
                }
            }
        }
        teacher = Given.live().withPorts();
        teacher.printedBy(() -> teacher.host().keepJournal(next, state != null));
        state = next;
    }

    private void openClass() {
        code = teacher.type("class").replaceFirst("(?s).*join (\\d{6}) NAME.*", "$1");
        acknowledged.clear();
        List.of("Ada", "Bob", "Cyd").forEach(this::join);
    }

    private void join(String name) {
        keys.put(name, phone(Map.of("code", code, "name", name)).text("key"));
    }

    private JsonRow phone(Map<String, String> fields) {
        return JsonRow.parse(
                teacher.host().classroom().page().handle("192.0.2.9", fields).toString());
    }

    private void answer(String name, Random random) {
        JsonRow shown = phone(Map.of("key", keys.get(name)));
        if (shown.has("question")) {
            JsonRow question = JsonRow.parse(shown.text("question"));
            List<String> choices =
                    Screens.texts(Screens.parse(shown.text("question")).get("choices"));
            String choice = choices.isEmpty() ? "10:11:22" : choices.get(random.nextInt(choices.size()));
            JsonRow reply = phone(Map.of("key", keys.get(name), "serial", question.text("serial"), "answer", choice));
            assertSays(reply.text("receipt"), "Got it");
            acknowledged.put(List.of(name, question.text("serial")), choice);
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void phonesProjectorAndExportAgreeAfterEveryStep(int seed) throws IOException {
        var random = new Random(seed);
        start(0);
        openClass();
        teacher.type("lesson 1");
        for (int step = 1; step <= 120; step++) {
            String name = List.copyOf(keys.keySet()).get(random.nextInt(keys.size()));
            int move = random.nextInt(100);
            if (move < 50) {
                answer(name, random);
            } else if (move < 88) {
                teacher.type(COMMANDS.get(random.nextInt(COMMANDS.size())));
            } else if (move < 94) {
                String before = phone(Map.of("key", keys.get(name))).text("given");
                start(step);
                assertEquals(before, phone(Map.of("key", keys.get(name))).text("given"), "after a restart at " + step);
            } else if (move < 99) {
                boolean isRemoved = move < 96;
                teacher.type((isRemoved ? "class remove " : "class readmit ") + name);
                acknowledged.keySet().removeIf(each -> isRemoved && each.get(0).equals(name));
                join(name);
            } else {
                teacher.type("class off");
                openClass();
            }
            teacher.type();
            check("at step " + step);
        }
    }

    private void check(String when) {
        List<ClassRecord> classes = AnswerLog.storedClasses(state);
        ClassRecord last = classes.get(classes.size() - 1);
        List<List<String>> rows = AnswerTable.of(List.of(last)).stream()
                .skip(1)
                .map(row -> row.stream().map(String::valueOf).toList())
                .filter(row -> !row.get(8).equals("removed"))
                .toList();
        assertEquals(
                acknowledged,
                rows.stream().collect(Collectors.toMap(row -> List.of(row.get(0), row.get(7)), row -> row.get(2))),
                when);
        rows.forEach(row -> assertEquals(row.get(3).isEmpty(), !row.get(8).isEmpty(), when));
        assertEquals(
                last.closed().size(),
                last.closed().stream()
                        .map(QuestionRecord::fingerprint)
                        .distinct()
                        .count(),
                when);
        keys.forEach((name, key) -> checkPhone(
                phone(Map.of("key", key)),
                rows.stream().filter(row -> row.get(0).equals(name)).toList(),
                when));

        checkProjector(last, rows, when);
    }

    private void checkProjector(ClassRecord last, List<List<String>> rows, String when) {
        ClassBoard board = teacher.host().board().orElseThrow();
        if (teacher.console().course().asked().isPresent()) {
            assertTrue(
                    board.count()
                            .startsWith(""
                                    + rows.stream()
                                            .filter(row -> row.get(8).equals("open"))
                                            .count()),
                    when);
        }
        if (!board.tally().isEmpty()) {
            int serial = lastClosed();
            List<AnswerRecord> answers = last.studentsAnswersTo(serial);
            assertEquals(
                    answers.size(),
                    board.tally().stream().mapToLong(ClassBoard.Bar::count).sum(),
                    when);
            assertEquals(
                    answers.stream().filter(AnswerRecord::isRight).count(),
                    board.tally().get(0).count(),
                    when);
        }
    }

    private static void checkPhone(JsonRow phone, List<List<String>> own, String when) {
        String given = own.stream()
                .filter(row -> row.get(8).equals("open"))
                .map(row -> row.get(2))
                .collect(Collectors.joining());
        assertEquals(given, phone.text("given"), when);
        if (!phone.text("score").isEmpty()) {
            assertSays(
                    phone.text("score"),
                    "Score: "
                            + own.stream()
                                    .filter(row -> row.get(3).equals("true"))
                                    .count() + " of");
        }
        if (phone.has("result")) {
            JsonRow result = JsonRow.parse(phone.text("result"));
            for (List<String> row : own.stream()
                    .filter(each -> each.get(7).equals(result.text("serial")))
                    .toList()) {
                assertSays(result.text("given"), row.get(2));
                switch (row.get(8)) {
                    case "" -> assertEquals(row.get(3), result.text("right"), when);
                    case "repeated" -> assertSays(result.text("text"), "does not count");
                    default -> assertSays(result.text("text"), row.get(8));
                }
            }
        }
    }

    /** By the order of the rows on disk. */
    private int lastClosed() {
        return Notebook.all(state).get(0).rows("question").stream()
                .filter(row -> row.text("state").matches("closed|repeated"))
                .reduce((earlier, later) -> later)
                .orElseThrow()
                .number("serial");
    }
}
