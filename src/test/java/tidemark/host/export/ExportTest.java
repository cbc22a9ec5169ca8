package tidemark.host.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static tidemark.Given.assertSays;
import static tidemark.Given.given;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tidemark.Given;
import tidemark.RandomScript;
import tidemark.Seeds;
import tidemark.table.OutputFormat;
import tidemark.table.Show;

class ExportTest {
    @TempDir
    Path folder;

    @Test
    void readmesPictureIsWhatExportSvgMakes() throws IOException {
        Path picture = Path.of("docs/article.svg");
        Path fresh = "write".equals(System.getProperty("transcripts")) ? picture : folder.resolve("article.svg");
        given("load article", "0001,1538359890000", "export svg " + fresh + " --force");
        assertEquals(Files.readString(picture), Files.readString(fresh));
    }

    @Test
    void anyRunDrawsAsWellFormedSvgAndAsAPage() throws Exception {
        Path file = folder.resolve("run.svg");
        for (int seed : Seeds.of(210)) {
            Given given = RandomScript.any(seed).run();
            given.type("{\"key\":\"<&\\u0000\\uffff\\ud800\",\"time\":-999999999999999}");
            assertSays(
                    given.type(
                            "export svg " + file + " --force",
                            "export html " + folder.resolve("run.html") + " --force"),
                    "run.svg",
                    "run.html.");
            assertEquals(
                    "svg",
                    DocumentBuilderFactory.newDefaultInstance()
                            .newDocumentBuilder()
                            .parse(file.toFile())
                            .getDocumentElement()
                            .getTagName());
            assertFalse(Files.readString(file).contains("NaN"));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"CSV", "MARKDOWN"})
    void tableExportsAreWhatReplayPrints(OutputFormat format) throws IOException {
        Path file = folder.resolve("table");
        given("load article-late", "export " + format + " " + file);
        var replay = new Given().format(format).after("load article-late");
        replay.finish();
        Function<String, List<String>> rows = text -> text.replace("\ufeff", "")
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
        assertEquals(rows.apply(replay.stdout()), rows.apply(Files.readString(file)));
    }

    @Test
    void exportSaysWhatItLeavesOutAndOverwritesOnlyWithForce() {
        var run = new Given().show(Show.NONE).after("generate 1200");
        assertSays(
                run.type("export html " + folder.resolve("a.html"), "export svg " + folder.resolve("a.svg")),
                "1,018 of 1,200 steps",
                "steps 1,161 to 1,200 of 1,200");
        assertSays(run.type("export csv " + folder.resolve("a.svg")), "--force");
    }

    @Test
    void handoutThatIsCutHoldsEveryLossAndTheWholeRunsTotals() throws IOException {
        Given run = new Given().show(Show.NONE).after("generate 3000", "a,-1m", "generate 2000");
        assertSays(run.type("export html " + folder.resolve("a.html")), "Every loss is among them");
        String page = Files.readString(folder.resolve("a.html"));
        assertSays(
                page,
                "\"totals\":\"1 of 5,001 events lost",
                "\"loss\":[3001]",
                "Step 3001:",
                "Step 2990:",
                "The least that would have kept it");
        assertFalse(page.matches("(?s).*(Step 2000:|`set |`doctor|`lesson).*"));
    }

    @Test
    void exportTakesARange() throws IOException {
        Given run = new Given().show(Show.NONE).after("generate 3000");
        assertSays(run.type("export html " + folder.resolve("a.html") + " 2000 2010"), "steps 2,000 to 2,010 of 3,000");
        assertSays(Files.readString(folder.resolve("a.html")), "Step 2000:", "Step 2010:");
        run.after("export csv " + folder.resolve("a.csv") + " 7-8");
        assertEquals(
                List.of("7", "8"),
                Files.readAllLines(folder.resolve("a.csv")).stream()
                        .skip(1)
                        .map(row -> row.split(",")[0])
                        .distinct()
                        .toList());
        assertSays(run.type("export html " + folder.resolve("b.html") + " 4000 5000"), "4000");
        assertFalse(Files.exists(folder.resolve("b.html")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"html", "markdown"})
    void exportSaysWhenItHoldsOnlyAScriptsLastRun(String kind) throws IOException {
        Path file = folder.resolve("run");
        Given console = given("load 11");
        assertSays(console.type("export " + kind + " " + file), "only the last run", "export course");
        assertSays(Files.readString(file), "only the last run");
        assertFalse(console.type("load article", "export " + kind + " " + file + " --force")
                .contains("last run"));
    }
}
