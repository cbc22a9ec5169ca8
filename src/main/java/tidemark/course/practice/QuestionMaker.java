package tidemark.course.practice;

import static java.util.Objects.requireNonNull;
import static tidemark.engine.Setting.ALLOWED_LATENESS;
import static tidemark.engine.Setting.API;
import static tidemark.engine.Setting.EMIT;
import static tidemark.engine.Setting.GENERATOR;
import static tidemark.engine.Setting.IDLENESS;
import static tidemark.engine.Setting.LATE;
import static tidemark.engine.Setting.MAX_OUT_OF_ORDERNESS;
import static tidemark.engine.Setting.OFFSET;
import static tidemark.engine.Setting.PARTITIONS;
import static tidemark.engine.Setting.TRIGGER;
import static tidemark.engine.Setting.WINDOW;
import static tidemark.engine.Setting.ZONE;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import tidemark.answer.Answer;
import tidemark.course.question.Ask;
import tidemark.course.question.Cards;
import tidemark.course.question.Guess;
import tidemark.course.question.Mistake;
import tidemark.course.question.Question;
import tidemark.course.question.QuestionKind;
import tidemark.course.question.Situation;
import tidemark.course.question.StuckCause;
import tidemark.engine.Input;
import tidemark.engine.Setting;
import tidemark.engine.Settings;
import tidemark.engine.Timestamp;
import tidemark.engine.time.GeneratorKind;
import tidemark.engine.time.WatermarkStrategy;
import tidemark.engine.window.ContinuousEventTimeTrigger;
import tidemark.engine.window.CountTrigger;
import tidemark.engine.window.EventTimeTrigger;
import tidemark.engine.window.Trigger;
import tidemark.engine.window.WindowAssigner;
import tidemark.run.Budget;
import tidemark.run.Replay;
import tidemark.run.Run;
import tidemark.run.RunClock;
import tidemark.text.Language;
import tidemark.text.Messages;
import tidemark.text.Text;

/** Gives an exercise its numbers: whole seconds within one minute, tried until the question is worth asking. */
record QuestionMaker(Exercise exercise, SplittableRandom random, Dealer dealer) {
    private static final long SECOND = 1_000;
    private static final int TRIES = 200;
    private static final int TRIES_FOR_A_MISTAKE = 30;

    /** With its heading, the question and the feedback on the one before, a table of this many lines fits 24. */
    private static final int MOST_LINES = 10;

    private static final Messages ENGLISH = new Messages(Language.EN);

    QuestionMaker(Exercise exercise, long seed, Dealer dealer) {
        this(exercise, new SplittableRandom(seed).split(), dealer);
    }

    /** Yes and no, and kept and lost, are drawn first, or whichever is easier to come by would be the safe guess. */
    Question make(@Nullable Mistake wanted) {
        boolean wantsFirst = random.nextBoolean();
        // So is a stuck job's cause.
        StuckCause cause = dealer.drawCause(random);
        Question fallback = null;
        for (int tries = 0; tries < TRIES; tries++) {
            Situation situation = exercise.topic() == Topic.STUCK
                    ? new StuckRuns(random).of(cause)
                    : situation(wantsFirst && wanted == null);
            Ask ask = Ask.of(exercise.kind()).before(situation).as(exercise.purpose());
            Question question =
                    Question.of(ask, situation).filter(QuestionMaker::isFair).orElse(null);
            if (question == null || isRepeat(question, tries)) {
                continue;
            }
            List<Guess> few = exercise.kind().allAnswers();
            boolean suits = wanted != null
                    || few.isEmpty()
                    || wantsFirst == question.answer().equals(few.get(0));
            boolean knowsNoMistakes = !exercise.kind().isAboutNextInput() && exercise.kind() != QuestionKind.EARLIEST;
            if (suits
                    && (wanted == null
                            ? knowsNoMistakes || !question.wrongs().isEmpty() || tries > TRIES_FOR_A_MISTAKE
                            : isNamed(wanted, question))) {
                return question;
            }
            if (suits || fallback == null) {
                fallback = question;
            }
        }
        return requireNonNull(fallback, exercise::name);
    }

    /** A long sheet on one topic may use up the seconds that an exercise can have. */
    private boolean isRepeat(Question question, int tries) {
        return tries < TRIES / 2 ? dealer.hasDealtInAnyMinute(question) : dealer.hasDealt(question);
    }

    private static boolean isNamed(Mistake mistake, Question question) {
        Guess wrong = question.wrongs().get(mistake);
        return wrong != null && question.mark(wrong).mistake().equals(Optional.of(mistake));
    }

    /** It fits the screen, nothing is lost before it, both generators agree, and a bound that it asks for is not the one that is set. */
    private static boolean isFair(Question question) {
        Situation situation = question.situation();
        boolean needsMore = question.kind() != QuestionKind.BOUND
                || question.answer().value() > situation.settings().get(MAX_OUT_OF_ORDERNESS);
        boolean isWorthCounting =
                question.kind() != QuestionKind.COUNT || question.answer().value() > 1;
        return needsMore
                && isWorthCounting
                && Replay.of(situation.run()).summary().lost() == 0
                && !question.needsFormula()
                && linesOf(question) <= MOST_LINES;
    }

    private static int linesOf(Question question) {
        var lines = new ArrayList<Text>();
        var out = new Answer(question.situation().wording(ENGLISH), lines::add);
        new Cards(question.ask(), question.situation(), ENGLISH).run().print(out);
        return lines.size();
    }

    /** A {@code wait} and a timer in the past fire nothing, so where yes is wanted an event takes their place. */
    private Situation situation(boolean wantsYes) {
        long minute = RunClock.SCRIPT_START + 60 * SECOND * random.nextInt(8 * 60, 20 * 60);
        if (exercise.events() == 0) {
            return new Situation(onlyTimers(minute), null);
        }
        Run run = history(settings(), minute);
        long highest = Replay.of(run).tally().highest().orElseThrow();
        boolean isTrick = !wantsYes || exercise.kind() != QuestionKind.FIRES;
        if (exercise.twist() == Exercise.Twist.PAST_TIMER && isTrick) {
            return new Situation(run, new Input.Timer(Timestamp.instant(highest - SECOND * pick(4, 5, 6))));
        }
        if (exercise.topic() == Topic.TIMERS) {
            run = run.plus(new Input.Timer(Timestamp.instant(highest + SECOND * random.nextInt(1, 8))));
        }
        if (exercise.twist() == Exercise.Twist.WAIT && isTrick) {
            return new Situation(run, new Input.Wait(SECOND * pick(10, 20, 30)));
        }
        if (exercise.twist() == Exercise.Twist.IDLE) {
            // The second partition stays silent while the first goes on.
            run = run.plus(new Input.Wait(3 * SECOND)).plus(event(highest + SECOND * pick(9, 12, 14), 0));
            Input wait = new Input.Wait(SECOND * pick(1, 3, 4));
            return exercise.kind() == QuestionKind.STRATEGY
                    ? new Situation(run.plus(new Input.Wait(4 * SECOND)), null)
                    : new Situation(run, wait);
        }
        if (exercise.kind() == QuestionKind.STRATEGY) {
            return new Situation(run.plus(event(highest - run.settings().get(MAX_OUT_OF_ORDERNESS), 0)), null);
        }
        if (exercise.twist() == Exercise.Twist.PERIODIC
                && exercise.kind() != QuestionKind.FATE
                && random.nextBoolean()) {
            return new Situation(run, new Input.Wait(SECOND));
        }
        return new Situation(
                run,
                exercise.kind().isAboutNextInput()
                        ? event(nextTime(run.settings(), highest), exercise.events())
                        : null);
    }

    private Run onlyTimers(long minute) {
        Run run = Run.empty(settings(), RunClock.SCRIPT_START, Budget.UNLIMITED);
        for (int count = pick(1, 2, 3); count > 0; count--) {
            run = run.plus(new Input.Timer(Timestamp.instant(minute + SECOND * random.nextInt(5, 50))));
        }
        return run;
    }

    private Run history(Settings settings, long minute) {
        long size = Math.min(10, settings.get(WINDOW).period() / SECOND);
        long stride = exercise.kind() == QuestionKind.COUNT ? 4 : size + 5;
        long highest = random.nextInt(6, 16);
        Run run =
                Run.empty(settings, RunClock.SCRIPT_START, Budget.UNLIMITED).plus(event(minute + SECOND * highest, 0));
        for (int index = 1; index < exercise.events(); index++) {
            long second = index > 1 && random.nextInt(3) == 0
                    ? highest - random.nextInt(1, 5)
                    : highest + random.nextLong(1, stride);
            run = exercise.twist() == Exercise.Twist.PERIODIC ? run.plus(new Input.Wait(SECOND)) : run;
            run = run.plus(event(minute + SECOND * second, index));
            highest = Math.max(highest, second);
        }
        return run;
    }

    private long nextTime(Settings settings, long highest) {
        long period = settings.get(WINDOW).period();
        long size = Math.min(10, period / SECOND);
        long seconds = switch (exercise.kind()) {
            case FATE, BOUND -> -random.nextLong(1, size + 9);
            case WINDOW ->
                exercise.topic() == Topic.SESSIONS
                        ? random.nextLong(-size, size)
                        : random.nextLong(1, 2 * period / SECOND);
            case WATERMARK -> pick(-5, -4, -3, -2, 1, 2, 3, 4, 6, 7);
            default ->
                exercise.twist() == Exercise.Twist.ALLOWED_LATENESS
                        ? random.nextLong(-size - 4, 6)
                        : random.nextLong(1, size + 4);
        };
        long time = highest + SECOND * seconds;
        return switch (exercise.twist()) {
            case EDGE -> time - pick(0, 2);
            case ON_THE_EDGE -> time - time % period + period - pick(0, 0, 1);
            default -> time;
        };
    }

    private Settings settings() {
        WindowAssigner window = switch (exercise.topic()) {
            case WINDOWS ->
                new WindowAssigner.Tumbling(SECOND
                        * (exercise.twist() == Exercise.Twist.MINUTES ? pick(120, 300, 900) : pick(3, 4, 5, 6, 10)));
            case SLIDING -> new WindowAssigner.Sliding(10 * SECOND, 5 * SECOND);
            case SESSIONS -> new WindowAssigner.Session(SECOND * pick(3, 4, 5));
            case TRIGGERS -> new WindowAssigner.Tumbling(SECOND * (exercise.twist() == Exercise.Twist.COUNT ? 10 : 30));
            case TIMERS -> new WindowAssigner.Tumbling(60 * SECOND);
            case SQL -> new WindowAssigner.Cumulative(15 * SECOND, 5 * SECOND);
            case WATERMARK, FIRING, LATENESS, PARTITIONS, CODE, STUCK ->
                new WindowAssigner.Tumbling(SECOND * pick(5, 10));
        };
        Trigger trigger = exercise.twist() == Exercise.Twist.COUNT
                ? new CountTrigger(3)
                : exercise.topic() == Topic.TRIGGERS
                        ? new ContinuousEventTimeTrigger(5 * SECOND)
                        : new EventTimeTrigger();
        boolean keeps = exercise.twist() == Exercise.Twist.ALLOWED_LATENESS;
        boolean setsAside = keeps && exercise.kind() == QuestionKind.FATE;
        boolean isSql = exercise.topic() == Topic.SQL || exercise.twist() == Exercise.Twist.SQL;
        boolean isBuiltIn = exercise.twist() == Exercise.Twist.BUILT_IN || (exercise.topic() == Topic.CODE && !isSql);
        Settings settings = Settings.DEFAULTS
                .with(ZONE, ZoneId.of("UTC"))
                .with(WINDOW, window)
                .with(TRIGGER, trigger)
                .with(GENERATOR, isBuiltIn ? GeneratorKind.builtIn() : GENERATOR.defaultValue())
                .with(API, isSql ? Setting.Api.SQL : Setting.Api.DATASTREAM)
                .with(MAX_OUT_OF_ORDERNESS, bound())
                .with(ALLOWED_LATENESS, keeps ? SECOND * pick(2, 3, 5) : 0)
                .with(LATE, setsAside ? Setting.Late.SIDE_OUTPUT : Setting.Late.DROP)
                .with(PARTITIONS, hasPartitions() ? 2 : 1);
        return switch (exercise.twist()) {
            case OFFSET -> settings.with(OFFSET, SECOND * pick(1, 2));
            case PERIODIC -> settings.with(EMIT, WatermarkStrategy.Emit.PERIODIC);
            case IDLE -> settings.with(IDLENESS, 5 * SECOND);
            default -> settings;
        };
    }

    private long bound() {
        return exercise.kind() == QuestionKind.STRATEGY ? dealer.drawBoundToWrite(random) : SECOND * pick(2, 3, 4);
    }

    private boolean hasPartitions() {
        return exercise.topic() == Topic.PARTITIONS || exercise.twist() == Exercise.Twist.IDLE;
    }

    /** The first two events have a key or a partition each, and later ones either. */
    private Input event(long time, int index) {
        int which = index < 2 ? index : random.nextInt(2);
        String key = exercise.twist() == Exercise.Twist.TWO_KEYS && which == 1 ? "b" : "a";
        int partition = hasPartitions() ? which + 1 : Input.NO_PARTITION;
        return new Input.Event(key, Timestamp.instant(time), null, partition);
    }

    private int pick(int... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
