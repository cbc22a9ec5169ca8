package tidemark.course.question;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tidemark.Given.assertSays;
import static tidemark.Given.given;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tidemark.RandomScript;
import tidemark.run.Run;
import tidemark.text.Language;
import tidemark.text.Messages;

class QuestionTest {
    private static final Messages ENGLISH = new Messages(Language.EN);

    /** The last line is the next input, unless the kind needs none. */
    private static Question question(QuestionKind kind, String lines) {
        Run run = given("set window 5s", "set maxOutOfOrderness 2s")
                .after(lines.split("; "))
                .run();
        return Question.of(kind, kind.isAboutNextInput() ? Situation.beforeLastOf(run) : new Situation(run, null))
                .orElseThrow();
    }

    private static Question usual(QuestionKind kind) {
        return question(
                kind,
                kind == QuestionKind.FATE || kind == QuestionKind.BOUND
                        ? "a,10:11:21; a,10:11:29; a,10:11:22"
                        : "a,10:11:21; a,10:11:24");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            FIRES     | no;NO.;n;不会;不触发;否;没有;不会，因为水位线不够;no - the watermark is short;I think no;answer: no;nothing fires;ｎｏ
            FATE      | dropped;Drop;lost;丢弃;被丢弃了;它会被丢弃;it is dropped, the window is gone;DROPPED (too late)
            WATERMARK | 10:11:22;10:11:22.000;watermark 10:11:22;:22;22;１０：１１：２２;2020-01-01 10:11:22;2020-01-01T10:11:22Z;1577873482000;-2s
            WATERMARK | 10:11:22 (max minus 2s);10:11:24 - 2s = 10:11:22;10:11:24 minus 2s, so 10:11:22;10:11:24减2秒，所以是10:11:22;水位线是10:11:22;10点11分22秒;10:11:22，因为要减 2 秒;the watermark is 10:11:22.;10:11:22 AM
            WINDOW    | 10:11:20;[10:11:20, 10:11:25);[:20, :25);[10:11:20, :25);10:11:20-10:11:25;10:11:20 to 10:11:25;[10:11:20，10:11:25）;:20;[:20, :25) as ever;10:11:20, 10:11:24 is in it
            EARLIEST  | 10:11:26.999;:26.999;10:11:26,999;earliest 10:11:26.999
            BOUND     | 4.002s;4.001s;4.002;4002ms;4.002 秒;4.002 seconds, I think;bound 4s2ms
            """)
    void rightAnswerIsReadHoweverItIsSpelled(QuestionKind kind, String spellings) {
        for (String text : spellings.split(";")) {
            assertEquals(Optional.of(true), usual(kind).mark(text).map(Question.Mark::isRight), text);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            FIRES     | yes;Y;会;会触发;是;是的;fires;yes, it does
            FATE      | accepted;dropped to the side output;进入窗口;迟到，但在允许范围内;side output;侧输出
            WATERMARK | none;无;10:11:22.001;10:11:23;10:11:2;end of time;2020-01-02 10:11:22;+1d 10:11:22;10:12:22
            WINDOW    | 10:11:25;[10:11:20, 10:11:26);[:21, :26)
            BOUND     | 4s;4.003s;0
            """)
    void wrongAnswerIsReadAndWrong(QuestionKind kind, String spellings) {
        for (String text : spellings.split(";")) {
            assertEquals(Optional.of(false), usual(kind).mark(text).map(Question.Mark::isRight), text);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            FIRES     | no idea;no yes;not sure;yes or no;yes/no;不知道;会不会;?;nonsense;10:11:22;是不是
            FATE      | not side-output;accepted or dropped;accepted/dropped/side-output;yes;late
            WATERMARK | 10:11:22 or 10:11:24;10:11:24 - 2s;hh:mm:ss;25:61:61;12345;yes;10:11:22.5.5
            BOUND     | 4002;long;-2s
            FIRES     | yes, no;no、yes;no and yes;不会，会;会 不会;no. yes, I think
            FATE      | dropped, accepted, side-output;dropped and accepted;丢弃、接收;late, dropped, accepted
            WATERMARK | 10:11:22, 10:11:24;10:11:22 10:11:24;10:11:22、10:11:24;10:11:22 and 10:11:24;:22, :24;10:11:22, none
            WINDOW    | [:20, :25), [:25, :30);[10:11:20, 10:11:25) [10:11:25, 10:11:30);10:11:20, 10:11:25, 10:11:30
            EARLIEST  | 10:11:26.999, 10:11:27.999;a,10:11:26.999, a,10:11:28
            BOUND     | 4.002s, 6s;4.002s and 6s;4s 6s
            """)
    void whatIsNoAnswerIsNotGuessedAt(QuestionKind kind, String spellings) {
        for (String text : spellings.split(";")) {
            assertEquals(Optional.empty(), usual(kind).mark(text), text);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            FOLLOWS_LAST_EVENT     | WATERMARK | a,10:00:09; a,10:00:06                              | 10:00:04    | highest time so far, 10:00:09.000
            WATERMARK_PER_KEY      | FATE      | a,10:00:01; b,10:00:09; a,10:00:02                  | accepted    | it is 10:00:07.000
            STARTS_AT_FIRST_EVENT  | WINDOW    | a,10:00:02; a,10:00:08                              | 10:00:07    | [10:00:05, 10:00:10)
            BEHIND_IS_LOST         | FATE      | a,10:00:09; a,10:00:06                              | dropped     | open until the watermark reaches 10:00:09.999
            BEHIND_IS_LOST         | BOUND     | a,10:00:09; a,10:00:01                              | 8s          | With 4.002s
            END_IN_WINDOW          | WINDOW    | a,10:00:01; a,10:00:05                              | [:00, :05)  | 10:00:05.000 opens the next one
            NO_BOUND               | EARLIEST  | a,10:00:01                                          | 10:00:05    | by 2s
            NO_BOUND               | FIRES     | a,10:00:01; a,10:00:06                              | yes         | it is 10:00:04.000
            FASTEST_PARTITION      | WATERMARK | set partitions 2; a,10:00:03; a,10:00:09            | 10:00:07    | @1 10:00:01.000
            CLOCK_MOVES_WATERMARK  | FIRES     | a,10:00:01; wait 1m                                 | yes         | still 10:00:01.000
            EMITTED_AT_ONCE        | WATERMARK | set emit periodic; a,10:00:03                       | 10:00:01    | every 200ms
            FIRED_IS_GONE          | FATE      | set allowedLateness 5s; a,10:00:09; a,10:00:01      | dropped     | reaches 10:00:09.999
            LATENESS_DELAYS        | FIRES     | set allowedLateness 5s; a,10:00:01; a,10:00:08      | no          | The 5s only keep it
            ONE_MISS_DROPS         | FATE      | set window sliding 10s 5s; a,10:00:13; a,10:00:07   | dropped     | did miss [10:00:00, 10:00:10)
            SESSIONS_STAY_APART    | WINDOW    | set window session 5s; a,10:00:01; a,10:00:04       | 10:00:04    | [10:00:01, 10:00:09)
            SIDE_OUTPUT_BY_DEFAULT | FATE      | a,10:00:09; a,10:00:01                              | side-output | sideOutputLateData
            LOCAL_DAYS             | WINDOW    | set zone +08:00; set window 1d; a,2023-02-23 23:59  | 2023-02-23 00:00 | 2023-02-23 08:00
            """)
    void mistakeIsNamedAndCorrectedWithTheRunsNumbers(
            Mistake mistake, QuestionKind kind, String lines, String answer, String correction) {
        Question question = question(kind, lines);
        Question.Mark mark = question.mark(answer).orElseThrow();
        assertEquals(Optional.of(mistake), mark.mistake());
        assertSays(new Feedback(question, ENGLISH).on(mark), ENGLISH.say(mistake.title()), correction);
    }

    @Test
    void anyOtherWrongAnswerGetsTheWorking() {
        Question question = usual(QuestionKind.WATERMARK);
        assertSays(
                new Feedback(question, ENGLISH).on(question.mark("10:11:50").orElseThrow()),
                "10:11:24.000 - 2s = 10:11:22.000");
    }

    @Test
    void timeOfDayIsReadAcrossMidnight() {
        Question question = question(QuestionKind.WATERMARK, "a,00:00:01");
        for (String text : List.of("23:59:59", "-1d 23:59:59.000", "2019-12-31 23:59:59")) {
            assertTrue(question.mark(text).orElseThrow().isRight(), text);
        }
    }

    /** Whatever the settings, every choice reads back as itself, only one is right, and each has its feedback. */
    @Test
    void everyQuestionOnAnyRunMarksItsOwnChoices() {
        int asked = 0;
        for (int seed = 0; seed < 120; seed++) {
            Run run = RandomScript.any(seed).run().run().first(3 + seed % 9);
            for (QuestionKind kind : QuestionKind.values()) {
                Question question =
                        Question.of(kind, Situation.beforeLastOf(run)).orElse(null);
                for (Messages messages :
                        question == null ? List.<Messages>of() : List.of(ENGLISH, new Messages(Language.ZH))) {
                    assertEquals(
                            List.of(question.answer()),
                            question.choices().stream()
                                    .filter(question::isRight)
                                    .toList());
                    for (Guess choice : question.choices()) {
                        String text = question.spell(choice, messages);
                        Question.Mark mark =
                                question.mark(text).orElseThrow(() -> new AssertionError(kind + " " + text));
                        assertEquals(choice.equals(question.answer()), mark.isRight(), seed + " " + kind + " " + text);
                        assertSays(
                                new Feedback(question, messages).on(mark), question.spell(question.answer(), messages));
                        asked++;
                    }
                }
            }
        }
        assertTrue(asked > 2_000, asked + " choices");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3, 4 |
            3 and 4 |
            2、3 |
            2 events, 3 events |
            2, from 10:11:21 to 10:11:22 | true
            """)
    void severalCountsAreNoAnswer(String text, Boolean isRight) {
        Question question = question(QuestionKind.COUNT, "a,10:11:21; a,10:11:22; a,10:11:29");
        assertEquals(Optional.ofNullable(isRight), question.mark(text).map(Question.Mark::isRight));
    }
}
