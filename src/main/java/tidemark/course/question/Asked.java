package tidemark.course.question;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tidemark.answer.Wording;
import tidemark.host.record.AnswerRecord;
import tidemark.host.record.QuestionRecord;
import tidemark.text.Language;
import tidemark.text.Messages;
import tidemark.text.Refusal;
import tidemark.text.Spaces;
import tidemark.text.Spelling;
import tidemark.text.Text;

/**
 * A question as it was put.
 *
 * @param serial counts the questions that a console has put
 * @param label where it is from, such as "07-late-data page 3"
 * @param question empty until the next input is known
 */
public record Asked(int serial, String label, Ask ask, Situation situation, Optional<Question> question) {

    QuestionRecord record(QuestionRecord.State state) {
        String right = question.map(each -> each.spell(each.answer(), new Messages(Language.EN)))
                .orElse("");
        return new QuestionRecord(serial, label, Spelling.of(ask.kind()), situation.fingerprint(ask), right, state);
    }

    /** Marked, if the question has a right answer yet. */
    public AnswerRecord answer(String identity, String typed) {
        String text = Text.clip(Spaces.strip(typed), GuessReader.LONGEST);
        Optional<Question.Mark> mark = question.flatMap(each -> each.mark(text));
        String mistake = mark.flatMap(Question.Mark::mistake).map(Spelling::of).orElse("");
        return new AnswerRecord(
                serial, identity, text, mark.filter(Question.Mark::isRight).isPresent(), mistake);
    }

    /** Which of the choices an answer is, in whichever language it was given; or -1. */
    public int choiceOf(String answer) {
        var reader = new GuessReader(ask.kind(), situation);
        List<Guess> choices = guesses();
        return IntStream.range(0, choices.size())
                .filter(at -> reader.read(answer, choices.get(at))
                        .filter(guess -> guess.means(choices.get(at)))
                        .isPresent())
                .findFirst()
                .orElse(-1);
    }

    private List<Guess> guesses() {
        return question.map(Question::choices).orElse(ask.kind().allAnswers());
    }

    public String text(Messages messages) {
        return ask.text(situation, messages);
    }

    public boolean canRead(String answer) {
        return question.isPresent()
                ? question.get().mark(answer).isPresent()
                : new GuessReader(ask.kind(), situation).read(answer).isPresent();
    }

    /** Whether a line can only be meant as an answer. */
    public boolean isJustAnAnswer(String text) {
        return new GuessReader(ask.kind(), situation).isJustAnAnswer(text);
    }

    public Refusal unreadable(Messages messages) {
        return new Refusal("answer", ask.kind().form(messages));
    }

    /** None where an answer has to be typed. */
    public List<String> choices(Messages messages) {
        Wording wording = situation.wording(messages);
        return guesses().stream()
                .map(guess -> question.map(own -> own.spell(guess, messages))
                        .orElseGet(() -> ask.kind().spell(guess, wording)))
                .toList();
    }
}
