package tidemark.course.question;

import static java.util.Objects.requireNonNull;
import static tidemark.engine.Setting.WINDOW;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tidemark.course.code.StrategyReader;
import tidemark.engine.time.Watermark;
import tidemark.text.Language;
import tidemark.text.Message;
import tidemark.text.Messages;
import tidemark.text.Refusal;
import tidemark.text.Spaces;

/** A question that the engine has answered. It marks what learners write. */
public final class Question {
    /** Where choices are offered, there are at least so many. */
    private static final int CHOICES = 3;

    private static final int PARTS_READ = 30;
    private static final Pattern CLAUSE_END = Pattern.compile("[,;!?()。]|[.:]\\s|\\b(?:but|actually|i mean)\\b");
    private static final Pattern WORD_START = Pattern.compile("(?<![\\w:.])\\w|\\p{IsHan}");

    /** How an answer was read, and what it is worth. */
    public record Mark(Guess guess, boolean isRight, Optional<Mistake> mistake) {}

    private final Ask ask;
    private final QuestionKind kind;
    private final Situation situation;
    private final List<Guess> own;

    /** The answers that are right under the other generator, and not under the run's own. */
    private final List<Guess> others;

    private final List<Guess> rights;
    private @Nullable Map<Mistake, Guess> wrongs;

    private Question(Ask ask, Situation situation, List<Guess> answers) {
        this.ask = ask;
        this.kind = ask.kind();
        this.situation = situation;
        this.own = withWholeSeconds(answers);
        this.others = withWholeSeconds(underTheOtherGenerator(answers.get(0))).stream()
                .filter(guess -> !own.contains(guess))
                .toList();
        this.rights = others.isEmpty() || Generators.statesFormula(ask, situation)
                ? own
                : Stream.concat(own.stream(), others.stream()).toList();
    }

    /** Empty if it has no answer, as the fate of a {@code wait} has none. */
    public static Optional<Question> of(Ask ask, Situation situation) {
        return Refusal.unlessRefused(() -> ask.kind() == QuestionKind.CHOICE
                        ? ask.starred()
                        : ask.kind().solve(situation))
                .filter(answers -> !answers.isEmpty())
                .map(answers -> new Question(ask, situation, answers));
    }

    /** In the usual words. */
    public static Optional<Question> of(QuestionKind kind, Situation situation) {
        return of(Ask.of(kind).before(situation), situation);
    }

    /** No mark should turn on the last two milliseconds of 4.002s, so the smallest whole number of seconds is right too. */
    private List<Guess> withWholeSeconds(List<Guess> answers) {
        if (kind != QuestionKind.BOUND || answers.isEmpty()) {
            return answers;
        }
        Guess bound = answers.get(0);
        return Stream.of(bound, Guess.of(-Math.floorDiv(-bound.value(), 1_000) * 1_000))
                .distinct()
                .toList();
    }

    /** A time that is further off than a millisecond is about another window than the one that the table has open. */
    private List<Guess> underTheOtherGenerator(Guess answer) {
        return Generators.underTheOther(kind, situation).stream()
                .filter(other -> !kind.turnsOnGenerator() || Generators.areAMillisecondApart(answer, other))
                .toList();
    }

    public Guess answer() {
        return rights.get(0);
    }

    public boolean isRight(Guess guess) {
        return rights.stream().anyMatch(guess::means);
    }

    /** The mistakes that lead to a wrong answer here, each with that answer. */
    public Map<Mistake, Guess> wrongs() {
        if (wrongs == null) {
            var found = new EnumMap<Mistake, Guess>(Mistake.class);
            for (Mistake mistake : Mistake.values()) {
                mistake.answer(kind, situation)
                        .filter(guess -> !isRight(guess))
                        .ifPresent(guess -> found.put(mistake, guess));
            }
            wrongs = found;
        }
        return wrongs;
    }

    /** Empty if the text is no answer of this kind. {@code :22} is taken for the right answer if it could be that. */
    public Optional<Mark> mark(String text) {
        var reader = new GuessReader(ask, situation);
        for (Guess right : rights) {
            if (reader.read(text, right).filter(guess -> guess.means(right)).isPresent()) {
                return Optional.of(new Mark(right, true, Optional.empty()));
            }
        }
        return reader.read(text)
                .filter(guess -> !kind.isLettered() || guess.value() < choices().size())
                .map(this::mark);
    }

    /** Why code has no mark. Empty for any other kind of answer. */
    public Optional<Message> whyNotJudged(String text) {
        return kind == QuestionKind.STRATEGY
                ? Strategies.refusalOf(text, situation.settings(), ask.hasGivens())
                        .map(StrategyReader::causeOf)
                : Optional.empty();
    }

    /** Whether the right answer comes later in a text, as in "10:00:20 is the highest, so 10:00:10". A yes or no must stand alone. */
    public boolean isRightSomewhereIn(String text) {
        String plain = Spaces.plain(text);
        var reader = new GuessReader(ask, situation);
        Stream<String> parts = kind == QuestionKind.FIRES || kind.isLettered() || kind == QuestionKind.COUNT
                ? CLAUSE_END.splitAsStream(plain).filter(reader::isJustAnAnswer)
                : WORD_START.matcher(plain).results().map(start -> plain.substring(start.start()));
        return kind != QuestionKind.STRATEGY
                && parts.limit(PARTS_READ)
                        .anyMatch(part -> mark(part).filter(Mark::isRight).isPresent());
    }

    /** A mistake is named only if the question could show it, and no other explains the answer as well. */
    public Mark mark(Guess guess) {
        if (isRight(guess)) {
            return new Mark(guess, true, Optional.empty());
        }
        List<Mistake> fitting = fitting(guess);
        if (fitting.isEmpty() && (kind == QuestionKind.EARLIEST || kind == QuestionKind.BOUND)) {
            // Someone who forgets the bound will seldom remember the last millisecond.
            fitting = Stream.of(guess.plus(-1), guess.plus(1))
                    .flatMap(near -> fitting(near).stream())
                    .toList();
        }
        boolean isFew = !kind.allAnswers().isEmpty();
        List<Mistake> rivals = fitting.stream()
                .filter(each -> !isFew || each.bearsOn(situation))
                .toList();
        boolean isShown =
                rivals.size() == 1 && !(isFew && rivals.get(0).fitsByChance()) && !isRightForOtherGenerator(guess);
        Guess whole = kind == QuestionKind.WINDOW && !fitting.isEmpty()
                ? requireNonNull(wrongs().get(fitting.get(0)))
                : guess;
        return new Mark(whole, false, isShown ? Optional.of(rivals.get(0)) : Optional.empty());
    }

    private List<Mistake> fitting(Guess guess) {
        return wrongs().entrySet().stream()
                .filter(wrong -> guess.means(wrong.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }

    boolean isRightForOtherGenerator(Guess guess) {
        return others.stream().anyMatch(guess::means) && own.stream().noneMatch(guess::means);
    }

    /** Whether it cannot be answered without knowing which of the two generators the run has. */
    public boolean needsFormula() {
        return Generators.disagree(kind, situation);
    }

    /**
     * The choices that every screen shows. A value is written, unless the author has given choices, or a class is asked,
     * where a phone needs buttons and everybody must have the same. Code is always written.
     */
    public List<Guess> offered(boolean isForAClass) {
        boolean isWritten = kind == QuestionKind.STRATEGY
                || (!isForAClass
                        && kind.allAnswers().isEmpty()
                        && ask.choices(new Messages(Language.EN)).isEmpty());
        return isWritten ? List.of() : choices();
    }

    /** For those who cannot type: the right answer and the mistakes', in an order that does not tell which is which. */
    public List<Guess> choices() {
        if (!kind.allAnswers().isEmpty()) {
            return kind.allAnswers();
        }
        List<String> given = ask.choices(new Messages(Language.EN));
        if (kind.isLettered()) {
            return IntStream.range(0, given.size()).mapToObj(Guess::of).toList();
        }
        var choices = new TreeSet<>(kind == QuestionKind.STRATEGY ? Strategies.near(answer()) : wrongs().values());
        given.forEach(text -> mark(text).ifPresent(read -> choices.add(read.guess())));
        choices.removeIf(this::looksRight);
        choices.add(answer());
        var answer = new Watermark(answer().value());
        Guess near = answer.isNone() || answer.isEnd() ? Guess.of(situation.time()) : answer();
        long stride = kind == QuestionKind.WINDOW
                ? situation.settings().get(WINDOW).size()
                : kind == QuestionKind.COUNT ? 1 : 1_000;
        var random = new SplittableRandom(near.value());
        while (choices.size() < CHOICES) {
            Guess other = near.plus(stride * random.nextInt(-CHOICES, CHOICES + 1));
            if (!looksRight(other)
                    && (kind == QuestionKind.WATERMARK
                            || kind == QuestionKind.WINDOW
                            || kind == QuestionKind.EARLIEST
                            || other.value() >= 0)) {
                choices.add(other);
            }
        }
        return List.copyOf(choices);
    }

    /** Two times an hour apart are written alike when the clocks go back. */
    private boolean looksRight(Guess guess) {
        String spelled = spell(guess, new Messages(Language.EN));
        return isRight(guess) || mark(spelled).filter(Mark::isRight).isPresent();
    }

    public String spell(Guess guess, Messages messages) {
        String spelled = kind.spell(guess, situation.wording(messages));
        return kind.isLettered()
                ? messages.say("question.choice", spelled, ask.choices(messages).get((int) guess.value()))
                : spelled;
    }

    /** Likewise, with code between backticks. */
    public String spellMarked(Guess guess, Messages messages) {
        String spelled = spell(guess, messages);
        return kind == QuestionKind.STRATEGY && guess.flaw().isEmpty() ? "`" + spelled + "`" : spelled;
    }

    /** The author's choices that are no answer of this kind. */
    public List<String> unreadableChoices() {
        return kind.isLettered()
                ? List.of()
                : ask.choices(new Messages(Language.EN)).stream()
                        .filter(text -> mark(text).isEmpty())
                        .toList();
    }

    public Ask ask() {
        return ask;
    }

    public QuestionKind kind() {
        return kind;
    }

    public Situation situation() {
        return situation;
    }
}
