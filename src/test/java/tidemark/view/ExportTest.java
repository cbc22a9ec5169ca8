package tidemark.view;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static tidemark.Given.assertSays;
import static tidemark.Given.given;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tidemark.Given;
import tidemark.RandomScript;
import tidemark.analysis.Run;
import tidemark.analysis.StepRange;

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
        for (int seed = 0; seed < 200; seed++) {
            Given given = RandomScript.of(seed).run();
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
                "steps 1 to 1000 of 1200",
                "steps 1161 to 1200 of 1200");
        assertSays(run.type("export csv " + folder.resolve("a.svg")), "--force");
    }

    private static String view(Given given, int step) {
        Run run = given.run();
        return new PageData(new Messages(Language.EN), run, run.settings()).view(step, Optional.empty());
    }

    @Test
    void pictureAndStoryCountEveryKey() {
        var run = new Given().show(Show.NONE);
        IntStream.range(0, 500).forEach(key -> run.after("k" + key + ",1000"));
        run.after("k499,2000", "k0,20000");
        assertSays(
                view(run, 502),
                ">501</text>",
                "Step 1: an event opens it for k0.",
                "By step 500 it is open for 497 more keys.",
                "Step 502: it fires for 497 more keys, with 498 events in all.",
                ">other keys</text>");
    }

    @Test
    void storyNamesTheStepThatOpenedAWindowHoweverManyAreOpen() {
        var run = new Given().show(Show.NONE).after("set maxOutOfOrderness 1d", "set window 1s");
        IntStream.range(0, 400).forEach(second -> run.after("a," + 1_000 * second));
        IntStream.range(0, 18).forEach(again -> run.after("a,350000"));
        assertSays(view(run, 418), "Step 351: an event opens it for a.");
    }

    @Test
    void pictureSaysWhatItLeavesOutAndMarksAMissedWindow() {
        assertSays(
                view(given("set window sliding 700s 1s", "set partitions 9", "a,1000"), 1),
                "100 more windows are not drawn",
                "only 8 of the 9 partitions");
        assertSays(
                view(given("set window sliding 2s 1s", "set maxOutOfOrderness 0", "a,2000", "a,1500"), 2),
                ">missed 1 of 2</text>",
                "1 of 2 events lost");
    }

    @Test
    void handoutThatIsCutGivesTheWholeRunsTotals() throws IOException {
        new Given().show(Show.NONE).after("generate 1100", "a,-1m", "export html " + folder.resolve("a.html"));
        assertSays(Files.readString(folder.resolve("a.html")), "in the whole run, 1 of 1,101 events lost");
    }

    @Test
    void windowsLifeIsOpenFiredFiredAgainAndForgotten() {
        StepRange.Life life = StepRange.of(
                        given("set allowedLateness 2s", "a,1000", "a,13000", "a,2000", "a,15000")
                                .run(),
                        2,
                        4)
                .lives()
                .get(0);
        assertEquals(
                List.of(1, 2, 4),
                List.of(
                        life.openedAt(),
                        life.completeAt().getAsInt(),
                        life.endedAt().getAsInt()));
        assertEquals(
                List.of(2, 3),
                life.firings().stream().map(StepRange.Fired::step).toList());
    }
}
