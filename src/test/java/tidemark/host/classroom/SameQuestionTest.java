package tidemark.host.classroom;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tidemark.Given.assertSays;
import static tidemark.Screens.assertShows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tidemark.Screens;
import tidemark.course.question.Asked;
import tidemark.course.question.Feedback;
import tidemark.page.LessonPage;
import tidemark.page.QuestionCard;
import tidemark.table.Row;
import tidemark.text.Language;
import tidemark.text.Messages;

/** The console and a student's nc against the question. {@code SameQuestionIT} adds the projector and a phone. */
class SameQuestionTest extends InAClass {
    private QuestionCard card() {
        return page().question().orElseThrow();
    }

    private LessonPage page() {
        return teacher.console().course().page().orElseThrow();
    }

    @ParameterizedTest
    @MethodSource("tidemark.Screens#activities")
    void everyQuestionIsWholeOnEveryScreenAndGetsItsAnswer(String start) {
        Client ada = student("Ada");
        for (Language language : Language.values()) {
            var messages = new Messages(language);
            teacher.after("reset", "lang " + language);
            ada.send("lang " + language);
            int console = teacher.stdout().length();
            int nc = ada.screen.stdout().length();
            teacher.after(start);
            while (teacher.console().course().asked().isPresent() || page().number() < page().pages()) {
                Asked asked = teacher.console().course().asked().orElse(null);
                if (asked != null) {
                    assertShows("nc", ada.screen.stdout().substring(nc), Screens.whole(card()));
                    assertConsoleShows(teacher.stdout().substring(console), card());
                }
                nc = ada.screen.stdout().length();
                console =
                        start.startsWith("lesson") ? console : teacher.stdout().length();
                String next = teacher.type("");
                if (asked != null) {
                    List<String> answer = List.of(new Feedback(asked.question().orElseThrow(), messages).reveal());
                    assertShows("the console", next, answer);
                    assertShows("nc", ada.screen.stdout().substring(nc), answer);
                    String closed = page().question().map(QuestionCard::answer).orElse("");
                    assertShows("the projector", page().answer() + closed, answer);
                }
            }
        }
    }

    /** The console's own table shortens windows and dates, and has more of a firing. */
    private static void assertConsoleShows(String console, QuestionCard card) {
        var words = new ArrayList<>(Screens.words(card));
        boolean hasEvents = card.run().rows().stream().anyMatch(row -> row.kind() == Row.Kind.EVENT);
        String day = card.run().settings().get(0);
        words.remove(day);
        words.addAll(hasEvents ? List.of(day.split(" ")) : List.of());
        assertShows("the console", console, words);
        for (Row row : card.run().rows()) {
            List<String> parts = row.isRemark()
                    ? List.of(row.cells().get(1).split("\\[.*?\\)"))
                    : row.cells().stream()
                            .filter(cell -> !cell.startsWith("["))
                            .map(cell -> cell.replaceFirst("^\\d{4}-\\d\\d-\\d\\d ", ""))
                            .toList();
            assertShows("the console", console, parts);
        }
    }

    @Test
    void codeStandsInThePlaceOfTheSettingsAndIsWrittenNotChosen() {
        String key = keyOf("Ada");
        teacher.after("practice code seed 3");
        for (int number = 0; number < 7; number++) {
            boolean asksForCode = teacher.console().course().answerForm().contains("code");
            Map<?, ?> shown = (Map<?, ?>) Screens.parse(phone("key", key)).get("question");
            assertEquals(asksForCode, Screens.texts(shown.get("choices")).isEmpty());
            assertEquals(asksForCode, card().run().code().isEmpty());
            assertEquals(asksForCode, shown.toString().contains("maxOutOfOrderness"));
            teacher.after("");
        }
    }

    @Test
    void stuckJobShowsItsDateAndItsFilteredEventsButNoReason() {
        var seen = new StringBuilder();
        for (int seed = 0; seed < 3; seed++) {
            teacher.after("practice stuck seed " + seed);
            for (int number = 0; number < 10; number++) {
                seen.append(Screens.whole(card()));
                teacher.after("");
            }
        }
        assertSays(seen.toString(), "1970-01-", "FILTERED");
        assertFalse(seen.toString().matches("(?s).*(held back|never saw).*"));
    }

    private Path lesson(String lines) throws IOException {
        return Files.writeString(folder.resolve("own.txt"), "reset\nclock 2024-05-01T00:00:00Z\n" + lines);
    }

    @Test
    void barsInsideCodeSplitNoChoiceAndItsBackticksDoNotShow() throws IOException {
        String key = keyOf("Ada");
        String printed = teacher.type("lesson " + lesson("ask choice: Which `x || y`? || `a && b` || *`a || b`\n"));
        assertSays(printed, "Which `x || y`?");
        assertTrue(printed.contains("\n  A) a && b\n  B) a || b\n"), printed);
        Map<?, ?> shown = (Map<?, ?>) Screens.parse(phone("key", key)).get("question");
        assertEquals(List.of(List.of("A) ", "a && b", ""), List.of("B) ", "a || b", "")), shown.get("choices"));
        phone("key", key, "serial", "1", "answer", "B) a || b");
        assertSays(teacher.type(""), "1 of them right");
        assertSays(card().answer(), "B) `a || b`");
    }

    @Test
    void whatIsSaidAfterAQuestionWaitsForItsAnswer() throws IOException {
        Client ada = student("Ada");
        String asking = teacher.type(
                "lesson "
                        + lesson(
                                "a,1000\nsay Before.\nask fires\nsay It does.\nwhy\na,20000\nask earliest\nsay Last.\n"),
                "");
        assertSays(asking, "Before.", "Does anything fire?");
        assertFalse((asking + ada.screen.stdout() + page()).matches("(?s).*(It does\\.|earliest line).*"));
        assertTrue(teacher.type("").matches("(?s).*Before the input.*It does\\..*earliest line.*FIRE.*Answer: yes.*"));
        assertEquals(List.of("It does."), card().narration());
        assertTrue(teacher.type("").matches("(?s).*Answer: 00:00:30.999.*Last\\..*That is the end.*"));
    }

    @Test
    void eachPhoneHasTheNarrationInItsOwnLanguage() {
        String key = keyOf("Ada");
        teacher.after("lesson 1", "");
        assertSays(phone("key", key, "lang", "zh"), "刚才发送的是", "窗口何时触发");
        assertSays(phone("key", key, "lang", "en"), "We sent");
    }

    @Test
    void valueIsWrittenAloneAndChosenByEverybodyInAClass() {
        teacher.after("a,10:00:01");
        assertSays(teacher.type("ask watermark a,10:00:20"), "10:00:10.000 / ");
        assertSays(teacher.type("class off"), "hh:mm:ss or none");
        assertEquals(List.of(), card().request().choices());
    }

    @Test
    void changedRunIsANewQuestionThatCountsOnlyIfItIsAnswered() {
        Client ada = student("Ada");
        String bob = keyOf("Bob");
        teacher.after("lesson 1", "");
        ada.send("no");
        assertSays(teacher.type("set window 4s"), "a new question", "The 1 answer to the old one does not count");
        assertSays(ada.screen.stdout(), "tumbling 4s", "Please answer again");
        assertSays(phone("key", bob), "Please answer again");
        assertSays(board().notice(), "Please answer again");
        assertFalse(ada.screen.stdout().contains("withdrawn"));
        assertSays(teacher.type(""), "Nobody answered, so it does not count");
        ada.send("10:11:22");
        assertSays(teacher.type("", "class scores"), "of 1 question", "Ada 1");
    }

    @Test
    void questionAboutAnEventWithAnArrivalColumnIsAnsweredAfterWhatIsHeldOver() throws IOException {
        String lines =
                "set columns key,time,arrival\na,1000,1714521601000\nask fires\nsay Held.\na,20000,1714521602000\n";
        teacher.after("lesson " + lesson(lines), "");
        assertSays(teacher.type("yes"), "Held.", "Right: yes");
    }

    @Test
    void answerToAQuestionThatIsPutAgainIsSaidToStand() {
        Client ada = student("Ada");
        Client bob = student("Bob");
        teacher.after("lesson 1", "");
        ada.send("no");
        teacher.after("set window 4s");
        assertSays(ada.screen.printedBy(() -> teacher.after("undo")), "that answer stands: no");
        assertFalse(bob.screen.stdout().contains("stands"));
    }

    @Test
    void secondLineOfCodeIsSaidNotToBePartOfTheAnswer() {
        Client ada = student("Ada");
        teacher.after("a,1000", "ask strategy");
        ada.send("WATERMARK FOR ts AS ts");
        for (String more : List.of("  .withIdleness(Duration.ofSeconds(1))", "- INTERVAL '10' SECOND")) {
            assertSays(ada.send(more), "not added", "in one line", "only this stands: WATERMARK FOR ts AS ts");
        }
    }
}
