package tidemark.screen;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tidemark.Given;
import tidemark.RandomScript;
import tidemark.Seeds;
import tidemark.run.Budget;
import tidemark.table.OutputFormat;

/** What a replay prints from its draft is what it prints when it goes through the run again. */
class DraftTest {
    @ParameterizedTest
    @EnumSource(names = {"CLASSIC", "CSV"})
    void draftHasTheRecordsOfTheRun(OutputFormat format) {
        for (int seed : Seeds.of(700)) {
            String script = String.join("\n", RandomScript.any(seed).lines());
            Given once = replayed(format, script);
            Given twice = replayed(format, script + "\nundo\nredo");
            assertEquals(twice.stdout(), once.stdout(), "seed " + seed);
            assertEquals(hintsOf(twice), hintsOf(once), "seed " + seed);
        }
    }

    @Test
    void clockThatIsMovedTwiceIsOneStep() {
        String script = "set time processing\n" + "set window sliding 4s 2s\nclock 0\na,1\nclock 2500\nclock 4500\nb,1";
        String records = replayed(OutputFormat.CSV, script).stdout();
        assertEquals(1, records.lines().filter(row -> row.startsWith(",wait")).count(), records);
        assertEquals(2, records.lines().filter(row -> row.startsWith(",firing")).count(), records);
    }

    @Test
    void draftThatOutgrowsTheMemoryLosesNoRecord() {
        String rows = IntStream.range(0, 5_000).mapToObj(i -> "a," + 1_000 * i).collect(Collectors.joining("\n"));
        var small = new Given().format(OutputFormat.CSV).budget(new Budget(600_000, () -> false));
        small.file("rows.csv", rows);
        small.finish();
        assertEquals("", small.stderr());
        assertEquals(replayed(OutputFormat.CSV, rows).stdout(), small.stdout());
    }

    private static List<String> hintsOf(Given run) {
        return run.stderr().lines().filter(line -> line.startsWith("hint:")).toList();
    }

    private static Given replayed(OutputFormat format, String script) {
        var run = new Given().format(format);
        run.file("script.txt", script);
        run.finish();
        return run;
    }
}
