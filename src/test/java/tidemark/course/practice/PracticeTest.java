package tidemark.course.practice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tidemark.Given.assertSays;
import static tidemark.Given.given;
import static tidemark.engine.Setting.IDLENESS;
import static tidemark.engine.Setting.MAX_OUT_OF_ORDERNESS;
import static tidemark.engine.Setting.ZONE;

import java.time.LocalTime;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import tidemark.Given;
import tidemark.Seeds;
import tidemark.course.question.Cards;
import tidemark.course.question.Guess;
import tidemark.course.question.Mistake;
import tidemark.course.question.Question;
import tidemark.course.question.Situation;
import tidemark.course.question.StuckCause;
import tidemark.engine.Settings;
import tidemark.engine.Step;
import tidemark.explain.doctor.Doctor;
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
                !console.send("z," + LocalTime.parse(answer).minusNanos(1_000_000))
                                .firesAnything()
                        && console.send("z," + answer).firesAnything();
            case BOUND -> keeps(console, Durations.parse(answer)) && !keeps(console, Durations.parse(answer) - 1);
            case COUNT -> answer.equals("" + last.fired().get(0).state().count());
            case STUCK ->
                Spelling.choice(Doctor.firstCause(console.run()).orElseThrow(), StuckCause.values())
                        == StuckCause.ALL.get(answer.charAt(0) - 'A');
            case STRATEGY ->
                Stream.of(MAX_OUT_OF_ORDERNESS, IDLENESS)
                        .allMatch(setting -> given("job " + answer)
                                .run()
                                .settings()
                                .get(setting)
                                .equals(console.run().settings().get(setting)));
            case CHOICE -> false;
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
        var answers = new HashSet<Guess>();
        for (int seed : Seeds.of(70)) {
            Question question = exercise.question(seed);
            for (Guess choice : question.choices()) {
                String answer = question.spell(choice, ENGLISH);
                assertEquals(choice.equals(question.answer()), holds(question, answer), seed + ": " + answer);
            }

            answers.add(question.answer());
        }
        assertTrue(answers.size() > 1, "always " + answers);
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

    @ParameterizedTest
    @MethodSource("exercises")
    void answerThatIsRightUnderEitherGeneratorIsRight(Exercise exercise) {
        for (int seed : Seeds.of(35)) {
            Question question = exercise.question(seed);
            for (String generator : List.of("classic", "bounded")) {
                List<String> script = question.situation().script().stream()
                        .map(line ->
                                line.replaceFirst("^set generator (classic|bounded)", "set generator " + generator))
                        .toList();
                Question other = Question.of(
                                question.kind(),
                                Situation.parse(script, question.kind().isAboutNextInput()))
                        .orElseThrow();
                assertTrue(question.isRight(other.answer()), seed + " " + generator);
                assertTrue(question.kind().allAnswers().isEmpty()
                        || question.answer().equals(other.answer()));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Topic.class)
    void mostQuestionsOfASheetNeedAValue(Topic topic) {
        for (int seed = 0; seed < 10; seed++) {
            for (List<Topic> topics : List.of(List.of(topic), List.of(topic, Topic.FIRING), Topic.BASICS)) {
                long guessable = Exercise.chooseForASheet(topics, 8, seed).stream()
                        .filter(each -> !each.kind().allAnswers().isEmpty())
                        .count();
                assertTrue(guessable <= 3, topics + " " + seed);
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
            Question.Mark mark = first.wrongs().values().stream()
                    .map(first::mark)
                    .filter(each -> each.mistake().isPresent())
                    .findFirst()
                    .orElse(null);
            if (mark == null) {
                continue;
            }
            String wrong = first.spell(mark.guess(), ENGLISH);
            Mistake made = mark.mistake().orElseThrow();
            Given console = Given.live()
                    .after("practice seed " + seed, wrong)
                    .after(Collections.nCopies(9, "").toArray(String[]::new));
            assertSays(console.stdout(), "Score: 0 of 10.", "once more");
            Question again =
                    new Dealer().deal(Exercise.choose(Topic.BASICS, 1, seed).get(0), made, seed * 1_000L + 11);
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

    @ParameterizedTest
    @EnumSource(Topic.class)
    void noFixedAnswerGetsMoreThanSixInTenOfTheQuestionsWithChoices(Topic topic) {
        var counts = new HashMap<String, Integer>();
        List<Exercise> exercises = Exercise.choose(List.of(topic), 200, 1);
        for (int number = 0; number < exercises.size(); number++) {
            if (!exercises.get(number).kind().allAnswers().isEmpty() || topic == Topic.STUCK) {
                Question question = exercises.get(number).question(number);
                counts.merge(question.spell(question.answer(), ENGLISH), 1, Integer::sum);
            }
        }
        int all = counts.values().stream().mapToInt(count -> count).sum();
        assertTrue(counts.values().stream().allMatch(count -> count <= 0.6 * all), counts::toString);
    }

    @Test
    void codeThatIsShownIsTheQuestionsOwnJob() {
        for (Exercise exercise : Exercise.choose(List.of(Topic.CODE), 14, 1)) {
            Question question = exercise.question(1);
            Settings settings = question.situation().settings();
            List<String> code = new Cards(question.ask(), question.situation(), ENGLISH)
                    .run()
                    .code();
            if (!code.isEmpty()) {
                assertEquals(
                        settings.windowRules(),
                        given("job " + String.join(settings.isSql() ? "; " : " ", code))
                                .run()
                                .settings()
                                .with(ZONE, settings.get(ZONE))
                                .windowRules());
                assertEquals(
                        settings.strategy(),
                        given("job " + String.join(settings.isSql() ? "; " : " ", code))
                                .run()
                                .settings()
                                .strategy());
            }
        }
    }

    @Test
    void strategyThatIsTypedIsReadAndRun() {
        Given console = Given.live().after("set maxOutOfOrderness 4s", "a,10:00:07", "a,10:00:04", "ask strategy");

        assertSays(
                console.type("WatermarkStrategy.forBoundedOutOfOrderness(Duration.ofMillis(4))"),
                "maxOutOfOrderness 4ms",
                "the run up to step 2 loses step 2",
                "Answer: ");
        assertSays(
                console.type("ask strategy", "WATERMARK FOR ts AS ts - INTERVAL '4' SECOND"),
                "Right, like",
                "loses no event");
    }
}
