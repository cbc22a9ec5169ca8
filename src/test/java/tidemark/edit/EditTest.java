package tidemark.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static tidemark.Given.assertSays;
import static tidemark.Given.given;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tidemark.Given;
import tidemark.engine.Step;
import tidemark.run.Run;

class EditTest {

    @Test
    void undoAndRedoWalkThroughEveryKindOfChange() {
        var run = given();
        var scenes = new ArrayList<List<Object>>();
        for (String line : List.of(
                "a,1000",
                "wait 1s",
                "set window 5s",
                "a,2000",
                "load article",
                "b,+1s",
                "remove 2",
                "generate 5",
                "reset",
                "set zone +08:00",
                "c,1")) {
            scenes.add(state(run));
            run.after(line);
        }
        scenes.add(state(run));
        for (int i = scenes.size() - 2; i >= 0; i--) {
            assertEquals(scenes.get(i), state(run.after("undo")));
        }
        assertSays(run.type("undo"), "nothing to undo");
        for (int i = 1; i < scenes.size(); i++) {
            assertEquals(scenes.get(i), state(run.after("redo")));
        }
        assertEquals(scenes.get(1), state(run.after("undo 10")));
        assertEquals(scenes.get(6), state(run.after("redo 5")));
        assertSays(run.after("z,+1s").type("redo"), "nothing to redo");
    }

    @Test
    void inputAfterUndoLeavesEarlierRunsAsTheyWere() {
        var run = given("generate 5000", "a,+1s", "b,+1s");
        Run before = run.run();
        List<Step> steps = run.steps();
        run.after("undo 2", "c,+2s", "d,+2s");
        assertEquals(steps.get(5000), Given.stepOf(before, 5001));
        assertEquals("c", run.placements().get(5000).event().key());
    }

    private static List<Object> state(Given run) {
        return List.of(run.steps(), run.run().settings());
    }

    @Test
    void removeIsAsIfTheLineHadNeverBeenTyped() {
        assertEquals(
                given("a,1000", "a,2000").steps(),
                given("a,1000", "a,99000000", "a,2000", "remove 2").steps());
        assertEquals(
                given("a,1000", "wait 1s", "a,2000").steps(),
                given("wait 5s", "a,1000", "wait 1s", "a,2000", "remove 1").steps());
    }

    @Test
    void generateIsSeededAndKeepsToItsRecipe() {
        var run = given("generate 300 keys 4 disorder 2s stragglers 5 seed 7");
        assertEquals(
                run.steps(),
                given("generate count=300 --keys 4 disorder=2s stragglers 5 seed 7")
                        .steps());
        assertNotEquals(
                run.steps(),
                given("generate 300 keys 4 disorder 2s stragglers 5 seed 8").steps());
        assertEquals(
                4,
                run.placements().stream()
                        .map(each -> each.event().key())
                        .distinct()
                        .count());
        assertEquals(
                5,
                run.placements().stream().filter(each -> each.disorder() > 2000).count());
    }

    @Test
    void undoInALoadedFileStaysWithinThatFile(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("u.txt"), "a,1000\nset window 5s\nundo\nb,2000\nundo 9\nredo 9\n");
        var run = given("old,7000", "load " + file);
        assertEquals(given("a,1000", "b,2000").steps(), run.steps());
        assertEquals(given("old,7000").steps(), run.after("undo").steps());
    }

    @Test
    void oneUndoTakesBackAnEventWithTheLabelAndThePartitionThatItBrought() {
        var run = given("set columns key,time,partition", "a,1000,p0");
        Run before = run.run();
        assertEquals(before.settings(), run.after("b,2000,typo", "undo").run().settings());
        assertEquals(1, run.run().size());
    }
}
