package tidemark.course.practice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tidemark.Given.assertSays;

import java.time.LocalTime;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import tidemark.Given;
import tidemark.course.question.Guess;
import tidemark.course.question.Mistake;
import tidemark.course.question.Question;
import tidemark.engine.Step;
import tidemark.table.Show;
import tidemark.text.Durations;
import tidemark.text.Language;
import tidemark.text.Messages;
import tidemark.text.Spelling;
import tidemark.text.Text;

class PracticeTest {
    private static final Messages ENGLISH = new Messages(Language.EN);

    static List<Exercise> exercises() {
        return Exercise.ALL;
    }

    /** Holds an answer against a console that is given the question's lines, and then the answer's own claim. */
    private static boolean holds(Question question, String answer) {
        List<String> script = question.situation().script();
        Given console = new Given().show(Show.NONE);
        console.file("question.txt", String.join("\n", script));
        Step last = Given.stepOf(console.run(), console.run().size());
        return switch (question.kind()) {
            case FIRES -> answer.equals("yes") == last.firesAnything();
            case FATE, WATERMARK ->
                console.type("expect " + Spelling.of(question.kind()) + " " + answer)
                        .isEmpty();
            case WINDOW -> console.type("expect window " + answer).isEmpty();
            case EARLIEST ->
                console.send("z," + LocalTime.parse(answer).minusNanos(1_000_000))
                                .fired()
                                .isEmpty()
                        && !console.send("z," + answer).fired().isEmpty();
            case BOUND -> keeps(console, Durations.parse(answer)) && !keeps(console, Durations.parse(answer) - 1);
        };
    }

    private static boolean keeps(Given console, long bound) {
        return bound >= 0
                && !Given.stepOf(
                                console.after("set maxOutOfOrderness " + bound + "ms")
                                        .run(),
                                console.run().size())
                        .isLost();
    }

    @ParameterizedTest
    @MethodSource("exercises")
    void markedAnswerIsTheEnginesAndNoOtherChoiceIsRight(Exercise exercise) {
        int withAMistake = 0;
        var answers = new HashSet<Guess>();
        for (int seed = 0; seed < 25; seed++) {
            Question question = exercise.question(seed);
            for (Guess choice : question.choices()) {
                String answer = question.spell(choice, ENGLISH);
                assertEquals(choice.equals(question.answer()), holds(question, answer), seed + ": " + answer);
            }
            withAMistake += question.wrongs().isEmpty() ? 0 : 1;
            answers.add(question.answer());
        }
        assertTrue(withAMistake >= 20, withAMistake + " of 25 have a mistake");
        assertTrue(answers.size() > 1 || exercise.isTrick(), "always " + answers);
    }

    @ParameterizedTest
    @EnumSource(Topic.class)
    void questionFitsAScreenBelowTheFeedbackOnTheLast(Topic topic) {
        for (Language language : Language.values()) {
            for (int seed = 0; seed < 4; seed++) {
                Given console = Given.live().language(language);
                String page = console.type("practice " + topic + " seed " + seed);
                for (int number = 0; number < 10; number++) {
                    assertTrue(
                            page.strip().lines().count() <= 21
                                    && page.lines().allMatch(line -> Text.widthOf(line) <= 80),
                            page);
                    page = console.type("");
                }
                assertFalse(
                        console.console().course().isOpen() || console.console().hasRefused());
            }
        }
    }

    @Test
    void sameSeedGivesTheSameRoundWhateverIsAnswered() {
        Given peeking = Given.live().after("practice seed 7");
        List<String> answers = IntStream.range(0, 10)
                .mapToObj(number -> peeking.type("").replaceFirst("(?s).*?Answer: (.+?)\\.\\s.*", "$1"))
                .toList();
        Given learner = Given.live().after("practice seed 7").after(answers.toArray(String[]::new));
        assertSays(learner.stdout(), "Score: 10 of 10.", "`practice seed 7` this one again");
        assertNotEquals(
                Given.live().type("practice seed 8"),
                Given.live().type("practice seed 7").replace("seed 7", "seed 8"));
    }

    @Test
    void mistakeThatWasMadeComesBack() {
        for (int seed = 0; seed < 20; seed++) {
            Question first = Exercise.choose(Topic.BASICS, 1, seed).get(0).question(seed * 1_000L + 1);
            String wrong = first.spell(first.wrongs().values().iterator().next(), ENGLISH);
            Mistake made = first.mark(wrong).orElseThrow().mistake().orElseThrow();
            Given console = Given.live()
                    .after("practice seed " + seed, wrong)
                    .after(Collections.nCopies(9, "").toArray(String[]::new));
            assertSays(console.stdout(), "Score: 0 of 10.", "once more");
            Question again = Exercise.choose(Topic.BASICS, 1, seed).get(0).questionOn(made, seed * 1_000L + 11);
            assertSays(
                    console.type(again.spell(again.wrongs().get(made), ENGLISH)),
                    ENGLISH.say(made.title()),
                    "That is the round");
        }
    }

    @Test
    void unknownTopicLeavesTheRunAlone() {
        Given console = Given.live().after("a,1000");
        assertSays(console.type("practice joins"), "watermark, windows, firing");
        assertEquals(1, console.run().size());
    }
}
