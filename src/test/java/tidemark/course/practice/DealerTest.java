package tidemark.course.practice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tidemark.course.question.Guess;
import tidemark.course.question.Question;
import tidemark.course.question.QuestionKind;
import tidemark.course.question.StuckCause;
import tidemark.engine.Input;

class DealerTest {
    private static List<Question> sheet(Topic topic, int count, int seed) {
        var dealer = new Dealer();
        List<Exercise> exercises = Exercise.chooseForASheet(List.of(topic), count, seed);
        return IntStream.range(0, count)
                .mapToObj(at -> dealer.deal(exercises.get(at), 100L * seed + at))
                .toList();
    }

    @ParameterizedTest
    @EnumSource(Topic.class)
    void longestSheetAsksNothingTwice(Topic topic) {
        var asked = new HashSet<String>();
        for (Question question : sheet(topic, 50, 1)) {
            assertTrue(asked.add(question.kind() + "" + question.situation().script()));
        }
    }

    @Test
    void noCodeOnASheetAndNoOtherAnswerIsRightForAStrategy() {
        List<Question> sheet = sheet(Topic.CODE, 50, 4);
        List<Question> strategies = sheet.stream()
                .filter(each -> each.kind() == QuestionKind.STRATEGY)
                .toList();
        for (Question other : sheet) {
            // For a question in code, this is the strategy that it shows.
            Guess shown = Question.of(QuestionKind.STRATEGY, other.situation())
                    .orElseThrow()
                    .answer();
            assertEquals(
                    strategies.contains(other) ? List.of(other) : List.of(),
                    strategies.stream().filter(each -> each.isRight(shown)).toList());
        }
    }

    @Test
    void causesAreDealtEvenlyAndOnlyAQuietStreamWaits() {
        List<Question> sheet = sheet(Topic.STUCK, 50, 2);
        List<StuckCause> causes = sheet.stream()
                .map(each -> StuckCause.ALL.get((int) each.answer().value()))
                .toList();
        for (int at = 0; at < causes.size(); at++) {
            int deck = at - at % 5;
            assertEquals(5, new HashSet<>(causes.subList(deck, deck + 5)).size());
            assertNotEquals(causes.get(at), at == 0 ? null : causes.get(at - 1));
            assertEquals(
                    causes.get(at) == StuckCause.QUIET,
                    sheet.get(at).situation().run().inputs().anyMatch(Input.Wait.class::isInstance));
        }
    }
}
