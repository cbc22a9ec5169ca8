package tidemark.course.question;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static tidemark.Given.assertSays;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tidemark.Given;

class ReasonedFateTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            DROPPED     | 迟到了，丢弃;迟到了丢弃;迟到，被丢弃了。;太晚了，所以会被丢弃;窗口已关闭，因此丢弃;没有侧输出，所以丢弃
            DROPPED     | late, so dropped;Too late, dropped;it is late and it gets dropped;late -> dropped;the window is gone. Dropped.
            DROPPED     | 10:00:01 < 10:00:07 so dropped;late and no side output, so dropped (the window is gone)
            DROPPED     | allowed lateness ran out, so dropped;dropped, so it is lost
            SIDE_OUTPUT | 迟到了，进入侧输出;late, so it goes to the side output;too late: side output
            ACCEPTED    | 没迟到，进入窗口;窗口还没关闭，所以接收;not late, accepted;late, but accepted;迟到了，但是被接收
            ACCEPTED    | the watermark hasn't passed the window, so accepted;accepted, late or not
            none        | 迟到了;迟到了，不丢弃;迟到了，不会被丢弃;迟到了，可能丢弃;如果迟到了，丢弃;迟到的话，丢弃;迟到了，丢弃吗;迟到了，丢弃还是侧输出
            none        | side output is off, so dropped
            none        | late, so not dropped;maybe late, so dropped;if it is late, dropped;late, dropped?;late, dropped or side output
            none        | I don't think it is late, so dropped;late, accepted, dropped;late, so dropped, maybe;yes, dropped;不是，丢弃
            """)
    void fateMayFollowItsReasonUnlessSomethingHedgesOrDenies(String fate, String answers) {
        var reader = new GuessReader(
                Ask.of(QuestionKind.FATE),
                new Situation(Given.given("a,10:00:09").run(), null));
        for (String answer : answers.split(";", -1)) {
            assertEquals(
                    fate, reader.read(answer).map(guess -> guess.fate().name()).orElse("none"), answer);
        }
    }

    @Test
    void itIsTakenAtThePromptThoughItHasAComma() {
        Given console = Given.live().after("a,10:00:30", "ask fate a,10:00:01");

        assertSays(console.type("迟到了，丢弃"), "Right");
        assertSays(console.type("ask fate a,10:00:02", "too late, dropped"), "Right");
    }
}
