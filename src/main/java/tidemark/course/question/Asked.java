package tidemark.course.question;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import tidemark.answer.Wording;
import tidemark.page.QuestionCard;
import tidemark.run.Run;
import tidemark.text.Messages;
import tidemark.text.Refusal;
import tidemark.text.Spaces;
import tidemark.text.Text;

/** A question as it was put. */
public final class Asked {
    private final Origin origin;
    private final Ask ask;
    private final Situation situation;
    private final Optional<Question> question;
    private final boolean isForAClass;

    /** By whether it is in Chinese. Every screen gets the same one, and a thousand phones ask for it every second. */
    private final Map<Boolean, QuestionCard> cards = new HashMap<>();

    Asked(Origin origin, Ask ask, Situation situation, boolean isForAClass) {
        this.origin = origin;
        this.ask = ask;
        this.situation = situation;
        this.question = Question.of(ask, situation);
        this.isForAClass = isForAClass;
    }

    /** Once the input that it is about has come. */
    Asked in(Situation known) {
        return new Asked(origin, ask, known, isForAClass);
    }

    public QuestionCard card(Messages messages) {
        return cards.computeIfAbsent(messages.isChinese(), unused -> {
            var words = new Cards(ask, situation, messages);
            List<String> narration = origin.narration().apply(situation.run(), messages);
            return new QuestionCard(
                    origin.title().apply(messages),
                    narration,
                    words.run(),
                    words.request(choices(isForAClass, messages)),
                    "");
        });
    }

    /** As they are written. With {@code toTap}, also where a value could be written instead. */
    public List<String> choices(boolean toTap, Messages messages) {
        Wording wording = situation.wording(messages);
        return guesses(toTap).stream()
                .map(guess -> question.map(own -> own.spell(guess, messages))
                        .orElseGet(() -> ask.kind().spell(guess, wording)))
                .toList();
    }

    private List<Guess> guesses(boolean toTap) {
        return question.map(own -> own.offered(toTap)).orElse(ask.kind().allAnswers());
    }

    /** The same for two questions that ask the same of the same run. */
    public String fingerprint() {
        return situation.fingerprint(ask);
    }

    /** Whether this run is the question's own with its next input, and so shows the answer. */
    public boolean isGivenAwayBy(Run run) {
        return situation.next() != null
                && run.size() == situation.run().size() + 1
                && situation.whole().hasSameInputsAs(run);
    }

    /** As much of a typed answer as is kept and marked. */
    public static String trim(String typed) {
        return Text.clip(Spaces.strip(typed), GuessReader.LONGEST);
    }

    /** Empty if the answer cannot be read, or the question has no right answer yet. */
    public Optional<Question.Mark> mark(String answer) {
        return question.flatMap(each -> each.mark(answer));
    }

    /** Which of the choices an answer is, in whichever language it was given; or -1. */
    public int choiceOf(String answer) {
        var reader = new GuessReader(ask, situation);
        List<Guess> choices = guesses(isForAClass);
        return IntStream.range(0, choices.size())
                .filter(at -> reader.read(answer, choices.get(at))
                        .filter(guess -> guess.means(choices.get(at)))
                        .isPresent())
                .findFirst()
                .orElse(-1);
    }

    public boolean canRead(String answer) {
        return question.isPresent()
                ? question.get().mark(answer).isPresent()
                : new GuessReader(ask, situation).read(answer).isPresent();
    }

    /** Whether a line can only be meant as an answer, or as several. In "3,4" the number may be an event's key. */
    public boolean isJustAnAnswer(String text) {
        var reader = new GuessReader(ask, situation);
        List<String> parts = List.of(text.split("[,，、]", -1));
        return reader.isJustAnAnswer(text)
                || (!parts.get(0).matches("\\d+") && parts.stream().allMatch(reader::isJustAnAnswer));
    }

    public Refusal unreadable(String answer, Messages messages) {
        return new GuessReader(ask, situation).refusal(answer, messages);
    }

    public Origin origin() {
        return origin;
    }

    public Ask ask() {
        return ask;
    }

    public Situation situation() {
        return situation;
    }

    /** Empty until the next input is known. */
    public Optional<Question> question() {
        return question;
    }
}
