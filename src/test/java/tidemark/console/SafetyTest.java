package tidemark.console;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tidemark.Given.assertSays;
import static tidemark.Given.given;
import static tidemark.engine.Setting.PARTITIONS;
import static tidemark.engine.Setting.WINDOW;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tidemark.Given;
import tidemark.analysis.Replay;
import tidemark.analysis.Summary;
import tidemark.engine.Placement;
import tidemark.script.Command;
import tidemark.script.Refusal;
import tidemark.view.OutputFormat;
import tidemark.view.Show;

class SafetyTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void controlCharactersNeverComeOutRaw(OutputFormat format) {
        var run = new Given()
                .format(format)
                .after("a\u001b[2J\u009b\u202e\u0007,1000", "why", "why 1", "timeline", "windows", "end");
        run.finish();
        assertTrue((run.stdout() + run.stderr())
                .chars()
                .noneMatch(c -> (Character.isISOControl(c) && c != '\n') || c == 0x202e));
    }

    @Test
    void keyStaysTextInASpreadsheetAndInMarkdown() {
        assertSays(
                new Given()
                        .format(OutputFormat.CSV)
                        .after("=1+1,1000", "\"@x;-2\",1000", "end")
                        .finish(),
                "event,'=1+1,",
                "firing,'=1+1,",
                "'@x;'-2");
        assertSays(new Given().format(OutputFormat.MARKDOWN).type("a|b<i>[x](y),1000"), "| a\\|b&lt;i&gt;\\[x\\](y) |");
    }

    @ParameterizedTest
    @EnumSource
    void clientsMaySendOnlyWhatTheirAddressAllows(Command command) {
        Set<String> loopback =
                Set.of("watermark", "wait", "end", "set", "clock", "reset", "echo", "say", "say.zh", "ask", "expect");
        for (boolean isLoopback : List.of(true, false)) {
            String printed = Given.live().from(Source.client("nc", isLoopback), command.example());
            boolean allowed = isLoopback ? loopback.contains(command.word()) : command == Command.ECHO;
            assertEquals(!allowed, printed.contains("a client"), printed);
        }
    }

    @Test
    void remoteClientCannotMoveTheClockOrThePartitionsThroughAHeader() {
        Given console = Given.live();
        assertSays(
                console.from(Source.client("nc", false), "a,1", "key,time,arrival", "a,2,2999-01-01"),
                "may not send a partition or arrival");
        assertEquals(1, console.run().size());
    }

    @Test
    void saveOverwritesOnlyWithForceAndLeavesNothingBehind() throws IOException {
        Path file = Files.writeString(folder.resolve("run.txt"), "precious");
        var run = given("a,1");
        assertSays(run.type("save " + file), "--force");
        assertEquals("precious", Files.readString(file));
        assertSays(
                run.type("save " + folder.resolve("no/such.txt"), "save " + folder + " --force"),
                "no such folder",
                "not a file");
        Assertions.assertThrows(
                Refusal.class,
                () -> UserFiles.write(new UserFiles.Target(file.toString(), true), out -> {
                    out.write("half");
                    throw new IOException("No space left on device");
                }));
        assertEquals("precious", Files.readString(file));
        assertSays(run.type("save --force " + file), "Saved 1 step");
        assertArrayEquals(new String[] {"run.txt"}, folder.toFile().list());
    }

    @Test
    void fileThatLoadsItselfIsRefused() throws IOException {
        Path file = folder.resolve("loop.txt");
        Files.writeString(file, "load " + file);
        assertSays(given().type("load " + file), "would load itself");
    }

    @Test
    void floodIsSummarisedAndTheJournalKeepsItAll() {
        Given console = Given.live();
        console.from(
                Source.piped("flood"),
                IntStream.range(0, 20_000).mapToObj(i -> "a," + i).toArray(String[]::new));
        assertSays(console.from(Source.piped("flood"), "a,12x"), "the time must be");
        assertSays(console.pass(200), "came too fast to show", "20000 a");
        assertTrue(console.stdout().lines().count() < 500);
        assertEquals(20_000, console.run().size());
    }

    @Test
    void diskThatCannotBeWrittenIsOneMessage() throws IOException {
        Given console = Given.live();
        console.console().keepJournal(Files.createFile(folder.resolve("not a folder")), false);
        console.after("a,1").after("a,2").after("reset").after("a,3");
        assertEquals(1, console.stderr().split("cannot be written", -1).length - 1);
        assertEquals(1, console.run().size());
    }

    @Test
    void journalOnDiskAlwaysReplaysToTheRun() throws IOException {
        Given console = Given.live();
        console.console().keepJournal(folder, false);
        var random = new Random(3);
        List<String> lines = List.of(
                "a,+1s",
                "a,+7s",
                "\"#b\",-9s,2.5",
                "wait 1s",
                "clock run",
                "undo",
                "redo",
                "remove 1",
                "set window 1d",
                "set offset 2h",
                "set offset 0",
                "set window 2s",
                "set time processing",
                "set time event",
                "set columns key,time,_",
                "set columns key,time,value",
                "set emit periodic",
                "reset",
                "load article");
        for (int i = 0; i < 400; i++) {
            console.pass(random.nextInt(900));
            console.type(random.ints(1 + random.nextInt(3), 0, lines.size())
                    .mapToObj(lines::get)
                    .toArray(String[]::new));
            if (console.run().size() > 0) {
                assertTrue(
                        journals().stream()
                                .anyMatch(file -> isSame(
                                        console, new Given().show(Show.NONE).after("load " + file))),
                        console::stdout);
            }
        }
        assertTrue(journals().size() <= 51);
    }

    @Test
    void journalHasWhatCameJustBeforeAResetAndNothingThatWasUndone() {
        Given console = Given.live();
        console.console().keepJournal(folder, false);
        console.after("a,1000", "c,5000", "b,2000", "total,3000", "remove 2")
                .after("d,4", "reset")
                .after("undone,1")
                .after("undo");
        Given resumed = Given.live();
        resumed.console().keepJournal(folder, true);
        assertEquals(
                List.of("a", "b", "total", "d"),
                resumed.placements().stream().map(each -> each.event().key()).toList());
    }

    @Test
    void goingBackAndForthInALessonCrowdsOutNoJournal() throws IOException {
        Given console = Given.live();
        console.console().keepJournal(folder, false);
        console.after("precious,1000").after("lesson 1", "next", "next");
        IntStream.range(0, 60).forEach(i -> console.after("back").after("next"));
        assertEquals(2, journals().size());
    }

    @Test
    void cancelledCommandTakesNoneOfAClientsOtherLinesWithIt() {
        Given console = Given.live().show(Show.NONE).after("generate 5000");
        Thread.currentThread().interrupt();
        assertSays(console.from(Source.client("nc", true), "set window 5s", "a,+1s"), "Cancelled");
        assertEquals(
                List.of(5001L, 3000L),
                List.of(
                        (long) console.run().size(),
                        console.run().settings().get(WINDOW).size()));
    }

    @Test
    void internalErrorFailsATestAlthoughTheConsoleWouldGoOn() {
        Given console = Given.live();
        console.onInput(() -> {
            throw new IllegalStateException("broken");
        });
        assertEquals(
                "broken",
                assertThrows(AssertionError.class, () -> console.type("a,1"))
                        .getCause()
                        .getMessage());
    }

    @Test
    void refusedRowMovesNeitherTheClockNorThePartitions() {
        var run = given();
        run.file("in.csv", "key,time,arrival,partition\na,1000,5000,p\nb,2000000000000000000,9000,q\n");
        assertEquals(List.of(5000L, 1L), List.of(run.run().now(), (long)
                run.run().settings().get(PARTITIONS)));
    }

    private static boolean isSame(Given live, Given replayed) {
        return live.run().settings().equals(replayed.run().settings())
                && live.placements().equals(replayed.placements())
                && live.firings().equals(replayed.firings());
    }

    private List<Path> journals() throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve("journals"))) {
            return files.sorted(Comparator.comparingLong(file -> -file.toFile().lastModified()))
                    .toList();
        }
    }

    /** What a release has saved must open whole in every later one. This file is never edited. */
    @Test
    void scriptSavedByTheFirstReleaseStillLoads() {
        var run = given("load src/test/resources/stored/script-1.txt");
        assertEquals(
                List.of("0001", "#a", "tab\there", "0001"),
                run.placements().stream().map(each -> each.event().key()).toList());
        assertEquals(new Summary(3, 0, 0, 1, 6, 0, 0), Replay.of(run.run()).summary());
    }

    @Test
    void scriptOfFormat2Loads() {
        assertEquals(
                List.of(1, 2, 1, 2),
                given("load src/test/resources/stored/script-2.txt").placements().stream()
                        .map(Placement::partition)
                        .toList());
    }
}
