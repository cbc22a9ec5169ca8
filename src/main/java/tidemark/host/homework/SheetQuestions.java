package tidemark.host.homework;

import java.util.List;
import tidemark.course.question.Ask;
import tidemark.course.question.Cards;
import tidemark.course.question.Question;
import tidemark.course.question.QuestionKind;
import tidemark.course.question.Situation;
import tidemark.engine.Input;
import tidemark.page.QuestionCard;
import tidemark.run.Run;
import tidemark.text.Messages;

/**
 * Questions as a sheet has them. All are in sight at once, so none may show the answer to another: there is no
 * narration, and from the first step that another question asks about, a table has only the inputs.
 */
final class SheetQuestions {
    private SheetQuestions() {}

    /** A lesson's question as homework. One that needs the formula stays as it is, and so states that. */
    static Question asHomework(Question question) {
        return question.needsFormula()
                ? question
                : Question.of(question.ask().as(Ask.Purpose.EXERCISE), question.situation())
                        .orElseThrow();
    }

    /** A lesson may go on from {@code ask earliest} with an event at just that time, which no later question can hide. */
    static boolean isAnsweredByAnInput(Question question, List<Question> all) {
        int steps = question.situation().run().size();
        return question.kind() == QuestionKind.EARLIEST
                && all.stream()
                        .map(other -> other.situation().whole())
                        .filter(run -> isAnsweredBy(run, question))
                        .anyMatch(run -> run.journal().input(steps) instanceof Input.Event event
                                && run.settings().millis(event.time())
                                        == question.answer().value());
    }

    /** {@code open} are the questions whose answers it must not show. */
    static QuestionCard card(Question question, int number, List<Question> open, Messages messages) {
        Run run = question.situation().run();
        int workedOut = open.stream()
                .filter(other -> isAnsweredBy(run, other))
                // The reasons below any row would say why a job is stuck.
                .mapToInt(other -> other.kind() == QuestionKind.STUCK
                        ? 0
                        : other.situation().run().size())
                .min()
                .orElse(run.size());
        var cards = new Cards(question.ask(), question.situation(), messages);
        List<String> choices = question.offered(false).stream()
                .map(guess -> question.spell(guess, messages))
                .toList();
        return new QuestionCard(
                messages.say("homework.question", number), List.of(), cards.run(workedOut), cards.request(choices), "");
    }

    /** Whether a run goes on from where a question about the engine's doings stops, under any settings. */
    private static boolean isAnsweredBy(Run run, Question question) {
        Situation asked = question.situation();
        int steps = asked.run().size();
        Input next = asked.next();
        return question.kind() != QuestionKind.CHOICE
                && question.kind() != QuestionKind.STRATEGY
                && run.size() > steps
                && run.inputsInCommonWith(asked.run()) == steps
                && (next == null || next.equals(run.journal().input(steps)));
    }
}
