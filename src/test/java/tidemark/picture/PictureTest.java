package tidemark.picture;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tidemark.Given.assertSays;
import static tidemark.Given.given;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tidemark.Given;
import tidemark.engine.time.Watermark;
import tidemark.page.LivePage;
import tidemark.page.Overview;
import tidemark.page.Snapshot;
import tidemark.run.Run;
import tidemark.table.Show;
import tidemark.text.Language;
import tidemark.text.Messages;
import tidemark.text.Text;

class PictureTest {

    @Test
    void timelineKeepsItsScaleBesideAnOutlierAndFitsAnyLength() {
        assertSays(
                given("load article", "0001,+365d", "0001,1538359904000").type("timeline"),
                "10:11:27",
                "off the scale: step 11",
                "X dropped");
        List<String> lines = new Given()
                .show(Show.NONE)
                .columns(60)
                .after("generate 100000")
                .type("timeline")
                .lines()
                .toList();
        assertTrue(
                lines.size() <= 23 && lines.stream().allMatch(line -> line.length() <= 60),
                () -> String.join("\n", lines));
    }

    private static String view(Given given, int step) {
        Run run = given.run();
        return new LivePage(new Messages(Language.EN))
                .view(new Snapshot(run, 0, 0, Optional.empty(), Optional.empty(), false), run.settings(), step)
                .toString();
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
                "694 more windows are not drawn",
                "only 8 of the 9 partitions");
        assertSays(
                view(given("set window sliding 2s 1s", "set maxOutOfOrderness 0", "a,2000", "a,1500"), 2),
                ">missed 1 of 2</text>",
                "1 of 2 events lost");
    }

    @Test
    void windowsLifeIsOpenFiredFiredAgainAndForgotten() {
        WindowLife life = StepRange.of(
                        given("set allowedLateness 2s", "a,1000", "a,13000", "a,2000", "a,15000")
                                .run(),
                        new Stretch(2, 4))
                .lives()
                .get(0);
        assertEquals(
                List.of(1, 2, 4),
                List.of(
                        life.opened.step(),
                        life.completed.orElseThrow().step(),
                        life.ended.orElseThrow().step()));
        assertEquals(
                List.of(2, 3), life.firings.stream().map(WindowLife.Fired::step).toList());
    }

    @Test
    void whatIsOffTheEdgeIsNamedAndEachPartitionOnItsLine() {
        assertSays(
                view(given("set partitions 3", "set maxOutOfOrderness 0", "@1 a,1000", "@2 a,9000", "@1 a,5000"), 3),
                ">@3 none<",
                ">@1<",
                ">@2<",
                "1970-01-01 ");
        assertSays(
                view(given("set zone Asia/Shanghai", "set maxOutOfOrderness 1h", "a,2018-10-01 10:00:00"), 1),
                ">watermark 09:00:00<",
                "Asia/Shanghai");
    }

    @Test
    void lostValueIsNotTakenForACount() {
        assertSays(view(given("a,50000", "a,1000,9"), 2), ">DROPPED (value 9)<");
    }

    @Test
    void whatTimeAloneFiresHasItsOwnRowAndTheWatermarkFollowsTheClock() {
        Given live = Given.live().after("set time ingestion", "set window 10s", "a,1");
        live.pass(1_000);
        Watermark consoles = live.console().current().engine().watermark();
        assertFalse(consoles.isNone());
        assertEquals(
                consoles,
                StepRange.of(live.run(), new Stretch(1, 1)).rows().get(0).watermark());
        live.pass(10_000);
        assertEquals(
                List.of(true, false),
                StepRange.of(live.run(), new Stretch(1, 1)).rows().stream()
                        .filter(StepRange.Row::needsRoom)
                        .map(row -> row.step().isNumbered())
                        .toList());
    }

    @Test
    void longKeysAreToldApartWhereverTheyDiffer() {
        List<String> keys = List.of(
                "building-A-0001-temperature", "building-A-0002-temperature", "building-A-0002-temperaturE", "short");
        var names = new KeyNames(keys.stream(), 7);
        assertEquals(
                4,
                keys.stream()
                        .map(names::of)
                        .filter(name -> Text.widthOf(name) <= 7)
                        .distinct()
                        .count());
    }

    @Test
    void everyLossOfALongRunIsAStop() {
        Run run = new Given()
                .show(Show.NONE)
                .after("generate 20000 keys 50 every 50ms disorder 8s stragglers 5")
                .run();
        assertEquals(5, Overview.of(run).losses().cardinality());
        Overview.of(run).losses().stream()
                .forEach(step -> assertTrue(Given.stepOf(run, step).placement().isLost()));
    }
}
