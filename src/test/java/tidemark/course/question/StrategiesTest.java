package tidemark.course.question;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tidemark.Given.assertSays;

import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tidemark.Given;
import tidemark.text.Language;
import tidemark.text.Messages;

class StrategiesTest {
    private static final Messages ENGLISH = new Messages(Language.EN);
    private static final String TYPED = "WatermarkStrategy.<Event>forBoundedOutOfOrderness(Duration.ofSeconds(2))";

    private static Given job(String settings) {
        return Given.live().after("set maxOutOfOrderness 2s").after(settings.split("; "));
    }

    private static Question question(String settings) {
        return Question.of(QuestionKind.STRATEGY, new Situation(job(settings).run(), null))
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            set unit ms      | TYPED                                                    | Right, like
            set unit s       | TYPED.withTimestampAssigner((e, t) -> e.time * 1000)     | Right, like
            set unit s       | WATERMARK FOR ts AS ts - INTERVAL '2' SECOND,            | Right, like
            set unit ms      | WATERMARK FOR ts AS ts - INTERVAL '2.001' SECOND         | Right, like
            set unit ms      | WATERMARK FOR ts AS ts - INTERVAL '2.002' SECOND         | Yours has maxOutOfOrderness 2.002s
            set unit ms      | ts + INTERVAL '2' SECOND                                 | ahead of the events
            set unit ms      | forBoundedOutOfOrderness(2000)                           | does not compile
            set unit ms      | TYPED.withTimestampAssigner((e, t) -> e.time * 1000)     | is in milliseconds
            set unit s       | TYPED.withTimestampAssigner((e, t) -> e.time)            | is in seconds
            set unit s       | TYPED                                                    | It has no assigner
            set unit ms      | TYPED.withIdleness(Duration.ofSeconds(5))                | idleness 5s
            set idleness 5s  | TYPED                                                    | idleness off
            set idleness 5s  | WATERMARK FOR ts AS ts - INTERVAL '2' SECOND             | idleness off
            set idleness 5s  | TYPED.withIdleness(Duration.ofMillis(5000))              | Right, like
            """)
    void codeTypedAtThePromptIsMarkedWithItsReason(String settings, String code, String said) {
        Given console = job(settings).after("a,10:00:07", "ask strategy");

        assertSays(console.type(code.replace("TYPED", TYPED)), said);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            TYPED.withTimestampAssigner((e, t) -> t)             | t)
            TYPED.withTimestampAssigner((e，t) -> e.time)         | ，
            forBoundedOutOfOrderness（Duration.ofSeconds（2））      | （
            WATERMARK FOR time AS time                           | is a reserved word
            """)
    void codeThatCannotBeJudgedIsNamedAndCostsNoTry(String code, String named) {
        Given console = job("a,10:00:07").after("ask strategy");

        assertSays(console.type(code.replace("TYPED", TYPED)), "costs no try", named);
        assertSays(console.type(TYPED), "Right, like");
    }

    @Test
    void answerThatWouldBeClippedIsNeverMarked() {
        Question question = question("set unit ms");
        String longest = TYPED + " ".repeat(GuessReader.LONGEST - TYPED.length() - 1) + ";";
        String longer = TYPED + " ".repeat(GuessReader.LONGEST) + ".withIdleness(Duration.ofSeconds(5))";

        assertTrue(question.mark(longest).orElseThrow().isRight());
        assertEquals(Optional.empty(), question.mark(longest.replace(";", " ;")));
        assertEquals(Optional.empty(), question.mark(Asked.trim(longer)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "set unit s",
                "set unit us; set idleness 90s",
                "set unit ns; set maxOutOfOrderness 0s",
                "set api sql; set maxOutOfOrderness 121500ms",
                "set api sql; set maxOutOfOrderness 1ms",
                "set api sql; set maxOutOfOrderness 4000d",
                "set api sql; set generator bounded; set idleness 1m"
            })
    void ofTheChoicesJustTheAnswerReadsBackAsRight(String settings) {
        Question question = question(settings);
        for (Guess choice : question.choices()) {
            String code = question.spell(choice, ENGLISH);
            assertEquals(
                    choice.equals(question.answer()),
                    question.mark(code).orElseThrow().isRight(),
                    code);
        }
    }

    @Test
    void questionStatesWhatTheAnswerIsJudgedBy() {
        assertSays(
                job("set unit s").type("ask strategy: Write ours."),
                "Write ours.",
                "WatermarkStrategy<Event>",
                "needs an assigner",
                "long time",
                "in seconds",
                "timestamp column");
        assertFalse(job("set idleness 5s").type("ask strategy").contains("SQL"));
    }

    @Test
    void classIsTalliedByFlawWithNoneOfAStudentsOwnWords() {
        Question question = question("set unit ms");
        var tallied = new TreeSet<Guess>();
        Stream.of("Duration.ofSecond(2)", "Duration.ofRude(2)", "2000")
                .map(bound -> question.mark("forBoundedOutOfOrderness(" + bound + ")"))
                .forEach(mark -> tallied.add(mark.orElseThrow().guess()));

        assertEquals(
                List.of("a method that Duration lacks", "a number for a Duration"),
                tallied.stream().map(guess -> question.spell(guess, ENGLISH)).toList());
    }

    @Test
    void partOfWrongCodeIsNoSecondAnswer() {
        assertFalse(question("set unit ms").isRightSomewhereIn(TYPED.replace(".<Event>", "<Event>.")));
    }
}
