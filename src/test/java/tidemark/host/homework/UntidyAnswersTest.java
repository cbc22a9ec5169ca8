package tidemark.host.homework;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tidemark.course.question.Question;
import tidemark.course.question.QuestionKind;
import tidemark.course.question.Situation;
import tidemark.host.record.Person;
import tidemark.host.record.Roster;

class UntidyAnswersTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            EARLIEST | | Answer 1: 10:00:12。999 | right
            EARLIEST | | Answer 1: 10:00:12,999 | right
            EARLIEST | | Answer 1: at least 10:00:12.999 | right
            EARLIEST | | Answer 1: >= 10:00:12.999 | right
            EARLIEST | | Answer 1: 至少10：00：12.999 | right
            EARLIEST | | Answer 1: 10:00:12.999 or later | right
            EARLIEST | | Answer 1: a,10:00:12.999 | right
            EARLIEST | | Answer 1: 10:00:12 999 | unreadable
            EARLIEST | | Answer 1: > 10:00:12.998 | unreadable
            EARLIEST | | Answer 1: 10:00:13 | right
            EARLIEST | | Answer 1: 10:00:14 | wrong
            FIRES | a,10:00:02 | Answer 1: 答：不会 | right
            FIRES | a,10:00:02 | 答案1：× | right
            FIRES | a,10:00:02 | **Answer 1:** **No** | right
            FIRES | a,10:00:02 | 1. no | right
            FIRES | a,10:00:02 | Q1: It will not fire. | right
            FIRES | a,10:00:02 | Answer 1: Fires? No. | right
            FIRES | a,10:00:02 | Answer 1: yes, sorry, no | unreadable
            FIRES | a,10:00:02 | Answer 1: yes, as there is no delay | wrong
            FIRES | a,10:00:20 | Answer 1: （会） | right
            FIRES | a,10:00:20 | Answer 1: 会的 | right
            FIRES | a,10:00:20 | Answer 1: √ | right
            FIRES | a,10:00:20 | Answer 1: 会不会 | unreadable
            FATE | a,10:00:02 | Answer 1: not dropped | right
            FATE | a,10:00:02 | Answer 1: 不会被丢弃 | right
            FATE | a,10:00:02 | Answer 1: dropped | wrong
            FATE | a,10:00:02 | Answer 1: dropped -> accepted | right
            WATERMARK | a,10:00:20 | Answer 1: 09:59:51 -> 10:00:10 | right
            WATERMARK | a,10:00:20 | Answer 1: 10:00:20 (max), 10:00:10 (watermark) | unreadable
            WINDOW | a,10:00:20 | Answer 1: (10:00:18) | right
            WINDOW | a,10:00:20 | Answer 1: 10:00:18-21 | right
            WINDOW | a,10:00:20 | Answer 1: 10:00:20 is in [10:00:18, 10:00:21) | unreadable
            WATERMARK | a,10:00:20 | Answer 1: 10:00:20 – 10s = 10:00:10 | right
            WATERMARK | a,10:00:20 | Answer 1: 09:59:51 变为 10:00:10 | unreadable
            EARLIEST | | Answer 1: 10:00:12. 999 | right
            FATE | a,10:00:02 | Answer 1: dropped from one window but accepted by the other | unreadable
            """)
    void rightAnswerIsNeverASilentZero(QuestionKind kind, String next, String line, String expected) {
        var script = new ArrayList<>(List.of("set zone UTC", "a,10:00:01"));
        Optional.ofNullable(next).ifPresent(script::add);
        Question question =
                Question.of(kind, Situation.parse(script, next != null)).orElseThrow();
        var sheet = new Sheet(new Person("Ada", ""), "Ada", "B", List.of(question));

        var file = new Returns.File("a.txt", 0, line.getBytes(UTF_8));
        Marked marked = Marked.of(
                sheet,
                ReturnedSheet.allIn(file, UTF_8, new Roster(List.of()), Set.of())
                        .get(0));

        assertEquals(List.of(), marked.blank());
        assertEquals(expected, marked.score() == 1 ? "right" : marked.wrong().isEmpty() ? "unreadable" : "wrong");
    }
}
