package tidemark.course.practice;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tidemark.course.question.Activity;
import tidemark.course.question.Cards;
import tidemark.course.question.Mistake;
import tidemark.course.question.Origin;
import tidemark.course.question.Question;
import tidemark.course.question.Quiz;
import tidemark.course.question.Score;
import tidemark.course.question.Situation;
import tidemark.data.JsonRow;
import tidemark.page.LessonPage;
import tidemark.run.CurrentRun;
import tidemark.run.RunListener;
import tidemark.screen.Screen;
import tidemark.script.Line;
import tidemark.text.Json;
import tidemark.text.Messages;
import tidemark.text.Spelling;
import tidemark.text.Style;

/** {@code practice}: ten questions from a seed, a score, and then another question on each mistake that was made. */
public final class Practice implements Activity {
    private static final int QUESTIONS = 10;

    /** A seed that is chosen here is short enough to be typed again. */
    private static final int HIGHEST_SEED = 99_999;

    private static final Pattern ARGUMENTS =
            Pattern.compile("(?i)(?:(?!seed\\b)(\\S+))?\\s*(?:(?:--)?seed[\\s=]+(\\S+))?");

    /** A mistake that was made, and the question that it was made in. */
    private record Slip(Mistake mistake, int question) {}

    private final CurrentRun current;
    private final Screen screen;
    private final Quiz quiz;
    private final LongSupplier seeds;
    private final List<Slip> slips = new ArrayList<>();
    private final List<Question> questions = new ArrayList<>();
    private Dealer dealer = new Dealer();
    private List<Exercise> exercises = List.of();
    private String topic = "";
    private int seed;
    private Score score = new Score();
    private String feedback = "";

    /** Of the open question, from 1; or 0 between rounds. */
    private int number;

    /** {@code seeds} gives a random number for each round that names no seed. */
    public Practice(CurrentRun current, Screen screen, Quiz quiz, LongSupplier seeds) {
        this.current = current;
        this.screen = screen;
        this.quiz = quiz;
        this.seeds = seeds;
    }

    /** {@code beforeStart} runs once the arguments are known to be sound. */
    public void start(Line.Call call, Runnable beforeStart) {
        Matcher arguments = ARGUMENTS.matcher(call.text());
        if (!arguments.matches()) {
            throw call.command().misuse();
        }
        int wanted = arguments.group(2) == null
                ? 1 + Math.floorMod(seeds.getAsLong(), HIGHEST_SEED)
                : Spelling.number(arguments.group(2), 0, Integer.MAX_VALUE);
        prepare(arguments.group(1) == null ? "" : arguments.group(1), wanted);
        beforeStart.run();
        quiz.withdraw();
        pose(1, RunListener.Cause.NEW_RUN);
    }

    private void prepare(String word, int wanted) {
        exercises = Exercise.choose(word.isEmpty() ? Topic.BASICS : List.of(Topic.named(word)), QUESTIONS, wanted);
        topic = word;
        seed = wanted;
        score = new Score();
        feedback = "";
        slips.clear();
        questions.clear();
        dealer = new Dealer();
    }

    private Question deal(int at) {
        if (at <= QUESTIONS) {
            return dealer.deal(exercises.get(at - 1), seed * 1_000L + at);
        }
        Slip slip = slips.get(at - QUESTIONS - 1);
        return dealer.deal(exercises.get(slip.question() - 1), slip.mistake(), seed * 1_000L + at);
    }

    private void pose(int posed, RunListener.Cause cause) {
        number = posed;
        while (questions.size() < number) {
            questions.add(deal(questions.size() + 1));
        }
        Question question = questions.get(number - 1);
        Situation situation = question.situation();
        String position =
                number <= QUESTIONS ? number + "/" + QUESTIONS : "+" + (number - QUESTIONS) + "/" + slips.size();
        Function<Messages, String> title = title();
        current.asOneAction(() -> {
            current.start(cause, situation.settings(), situation.run().start());
            screen.heading(position + "  " + title.apply(screen.messages()), Style.BOLD);
            Runnable append = () -> situation.run().inputs().forEach(current::append);
            if (question.ask().isInCode() || question.ask().hidesReasons()) {
                screen.outputs().muted(append);
                new Cards(question.ask(), situation, screen.messages()).run().print(screen.narration());
            } else {
                append.run();
            }
        });
        quiz.open(
                Origin.withoutNarration(command() + " #" + number, messages -> position + " " + title.apply(messages)),
                question.ask());
        quiz.show();
        if (number == 1) {
            screen.narration().say(Style.DIM, "question.practiceKeys");
        }
    }

    @Override
    public void next() {
        quiz.keepUp();
        Quiz.Outcome outcome = quiz.close();
        feedback = quiz.reveal(outcome);
        if (number <= QUESTIONS) {
            score.add(number, outcome);
            outcome.mark()
                    .flatMap(Question.Mark::mistake)
                    .filter(mistake -> slips.stream().noneMatch(slip -> slip.mistake() == mistake))
                    .ifPresent(mistake -> slips.add(new Slip(mistake, number)));
        }
        if ((number == QUESTIONS || number == QUESTIONS + slips.size()) && score.answered() > 0) {
            screen.answer().say(Style.BOLD, "question.score", score.right(), QUESTIONS);
        }
        if (number < QUESTIONS + slips.size()) {
            pose(number + 1, RunListener.Cause.RESTART);
        } else {
            number = 0;
            screen.narration().say(Style.DIM, "question.practiceEnd", command());
        }
    }

    /** There is no way back to a question whose answer has been given away. */
    @Override
    public void back() {
        repeat();
    }

    @Override
    public void repeat() {
        pose(number, RunListener.Cause.RESTART);
    }

    /** What repeats this round. */
    private String command() {
        return "practice " + (topic.isEmpty() ? "" : Spelling.of(Topic.named(topic)) + " ") + "seed " + seed;
    }

    private Function<Messages, String> title() {
        String command = command();
        return number > QUESTIONS ? messages -> messages.say("question.again") : messages -> command;
    }

    public void close() {
        if (isOpen()) {
            number = 0;
            quiz.withdraw();
        }
    }

    public boolean isOpen() {
        return number > 0;
    }

    @Override
    public LessonPage page() {
        // The feedback is about the last question's run, and the page says so.
        String last = feedback.isEmpty() ? "" : screen.wording().say("question.last", feedback);
        return new LessonPage(title().apply(screen.messages()), number, Math.max(number, QUESTIONS), last, List.of());
    }

    @Override
    public Json place() {
        Stream<String> mistakes = slips.stream().map(slip -> slip.mistake() + ":" + slip.question());
        Json round = Json.of("practice", topic).and("seed", seed).and("page", number);
        return round.and("lastAnswer", feedback)
                .and("score", score.toString())
                .and("mistakes", mistakes.collect(Collectors.joining(" ")));
    }

    public void resume(JsonRow place) {
        prepare(place.text("practice"), place.number("seed"));
        score = Score.parse(place.text("score"));
        feedback = place.text("lastAnswer");
        Matcher slip = Pattern.compile("(\\w+):(\\d+)").matcher(place.text("mistakes"));
        while (slip.find()) {
            slips.add(new Slip(Mistake.valueOf(slip.group(1)), Integer.parseInt(slip.group(2))));
        }
        pose(place.number("page"), RunListener.Cause.NEW_RUN);
    }
}
