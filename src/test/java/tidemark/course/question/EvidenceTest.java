package tidemark.course.question;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static tidemark.Given.assertSays;
import static tidemark.Given.given;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tidemark.Given;

/** What a wrong answer is told, and what an author may ask. */
class EvidenceTest {
    @TempDir
    Path folder;

    private static String answer(String lesson, int page, String answer) {
        return Given.live()
                .after("lesson " + lesson)
                .after(Collections.nCopies(page - 1, "").toArray(String[]::new))
                .type(answer);
    }

    @Test
    void lateEventIsToldThatAllowedLatenessRanOut() {
        String reply = answer("7", 7, "accepted");

        assertSays(reply, "allowedLateness 2s kept", "has run out");
        assertFalse(reply.contains("would be right"), reply);
    }

    @Test
    void workingSaysWhatBecameOfTheEventAndOfThePartition() {
        assertSays(
                Given.live()
                        .after("set allowedLateness 1s", "a,1000", "a,60000", "ask fires a,2000")
                        .type("yes"),
                "has run out",
                "fires nothing");
        assertSays(answer("10", 7, "no"), "@2 went idle");
    }

    @Test
    void answerForEitherGeneratorIsRightUnlessTheQuestionStatesItsFormula() {
        Given console = Given.live().after("a,10:00:01");
        assertFalse(console.type("ask earliest").contains("Here the watermark"));
        assertSays(console.type("10:00:13"), "Right: 10:00:13.000 counts", "Here it is 10:00:12.999");
        assertSays(console.type("ask earliest", "10:00:13.001"), "Not quite");
        assertSays(
                console.type("ask fires a,10:00:12.999", "no"),
                "less the bound. (yes/no)",
                "Not quite",
                "other formula");
        assertSays(
                console.type("set generator bounded", "ask watermark a,10:00:20", "10:00:10"),
                "less the bound, less 1 ms",
                "Not quite",
                "by 1 ms more");
    }

    @Test
    void boundMayBeGivenInWholeSeconds() {
        Given console = Given.live().after("set maxOutOfOrderness 0", "a,10:00:07");

        assertSays(console.type("ask bound a,10:00:01", "5s"), "Right");
        assertSays(console.type("undo", "ask bound a,10:00:01", "4s"), "Answer: 4.002s");
    }

    private Path lesson(String ask) throws IOException {
        return Files.writeString(folder.resolve("own.txt"), "reset\na,1000\na,2000\n" + ask + "\na,20000\n");
    }

    @Test
    void authorAsksForACountOrGivesChoices() throws IOException {
        assertSays(answer(lesson("ask count: How many?").toString(), 3, "2"), "Right: 2.");
        assertSays(answer(lesson("ask watermark What is it?").toString(), 3, "00:00:10"), "Right: 00:00:10.000");
        assertSays(answer(lesson("ask choice: Which? || this || *that").toString(), 3, "a"), "Answer: B) that.");
        assertSays(answer(lesson("ask total: How many?").toString(), 2, ""), "asked as a yes or no");
    }

    @Test
    void exportDropsNoQuestion() throws IOException {
        Path site = folder.resolve("site");
        assertSays(
                given().type("export course " + site + " " + lesson("ask choice: Which? || this || that")),
                "page 3",
                "with a star");
        assertFalse(Files.exists(site));
    }
}
