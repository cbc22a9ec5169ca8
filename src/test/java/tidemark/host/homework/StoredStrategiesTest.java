package tidemark.host.homework;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tidemark.Given;
import tidemark.console.DryRun;
import tidemark.host.record.Person;
import tidemark.host.record.Roster;
import tidemark.host.store.LocalFiles;
import tidemark.host.store.UserFiles;

class StoredStrategiesTest extends InHomeworkFolder {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            strategy | 1 | forBoundedOutOfOrderness(Duration.ofSeconds(2)) .withIdleness(Duration.ofSeconds(5)) | Ada,1,1
            strategy | 1 | forBoundedOutOfOrderness(2000).withIdleness(Duration.ofSeconds(5)) | Ada,0,1
            lesson | 3 | forBoundedOutOfOrderness(Duration.ofSeconds(2)) | Ada,1,6
            lesson | 3 | forBoundedOutOfOrderness(Duration.ofSeconds(2)), since they come 2s late | Ada,1,6
            lesson | 3 | WATERMARK FOR ts AS ts - INTERVAL '2' SECOND -- waits 2s | Ada,1,6
            lesson | 3 | forBoundedOutOfOrderness(Duration.ofSeconds(2)), or forMonotonousTimestamps() | Ada,0,6
            lesson | 3 | forBoundedOutOfOrderness(Duration.ofSeconds(2)).withTimestampAssigner((e, t) -> e.time * 1000) | Ada,0,6
            """)
    void olderSheetIsNotHeldToWhatItNeverAskedFor(String key, int number, String code, String row) throws IOException {
        Files.copy(
                Path.of("src/test/resources/stored/key-2-" + key + ".csv"),
                Files.createDirectories(folder.resolve("hw")).resolve("key.csv"));

        assertEquals(
                row + ",marked",
                mark("Name: Ada\nAnswer " + number + ": " + code).get(1));
    }

    @Test
    void keyOfFormat3HoldsAStrategyToItsGivens() throws IOException {
        Files.copy(
                Path.of("src/test/resources/stored/key-3.csv"),
                Files.createDirectories(folder.resolve("hw")).resolve("key.csv"));
        String sheet = "Name: Ada\nAnswer 3: WatermarkStrategy.<Event>forBoundedOutOfOrderness(Duration.ofSeconds(2))";

        assertEquals("Ada,0,7,marked", mark(sheet).get(1));
        assertEquals(
                "Ada,1,7,marked",
                mark(sheet + ".withTimestampAssigner((e, t) -> e.time * 1000)")
                        .get(1)
                        .replace("resubmitted", "marked"));
    }

    @Test
    void sheetThatAsksForAnAssignerIsHeldToIt() throws IOException {
        new Homework(List.of(), 0, 1)
                .write(
                        new UserFiles.Target(folder.resolve("hw").toString(), false),
                        new Roster(List.of(new Person("Ada", ""))),
                        DryRun.questionsOf(
                                "19",
                                new LocalFiles(),
                                Given.live().console().screen().options()),
                        ENGLISH,
                        this::note);

        assertEquals(
                "Ada,0,7,marked",
                mark("Name: Ada\nAnswer 3: forBoundedOutOfOrderness(Duration.ofSeconds(2))")
                        .get(1));
    }
}
