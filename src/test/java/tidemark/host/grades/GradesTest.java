package tidemark.host.grades;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tidemark.host.record.AnswerLog;
import tidemark.host.record.Person;
import tidemark.host.record.Roster;
import tidemark.text.Spreadsheet;

class GradesTest {
    private static final Path STORED = Path.of("src/test/resources/stored");

    @TempDir
    Path folder;

    private List<String> grades(Person... roster) {
        Path homework = folder.resolve("week1");
        var grades = new Grades(
                new Roster(List.of(roster)),
                AnswerLog.storedClasses(folder),
                Map.of(homework, new tidemark.host.homework.Marks(homework.toString()).results()));
        return grades.rows().stream().map(Spreadsheet::line).toList();
    }

    @BeforeEach
    void store() throws IOException {
        Path answers = Files.createDirectories(folder.resolve("answers"));
        Path homework = Files.createDirectories(folder.resolve("week1"));
        Files.copy(STORED.resolve("answers-1.jsonl"), answers.resolve("c1.jsonl"));
        Files.copy(STORED.resolve("answers-2.jsonl"), answers.resolve("c2.jsonl"));
        Files.copy(STORED.resolve("key-2.csv"), homework.resolve("key.csv"));
        Files.copy(STORED.resolve("marks-1.jsonl"), homework.resolve("marks.jsonl"));
    }

    @Test
    void classesOfEveryFormatAndAHomeworkMakeOneTable() {
        assertEquals(
                List.of(
                        "student,id,class 686095 (of 1),class 2027-01-01 02:47 (of 1),week1 (of 2),total",
                        "Ada,01,0,1,2,3",
                        "李雷,02,,0,,0",
                        "Cyd,03,,,,0"),
                grades());
    }

    @Test
    void rosterGivesTheRowsAndNobodysMarksAreDropped() {
        assertEquals(
                List.of("李 雷,2,,0,,0", "Zed,01,,,,0", "Ada,01,0,1,2,3"),
                grades(new Person("李 雷", "2"), new Person("Zed", "01")).stream()
                        .skip(1)
                        .toList());
    }
}
