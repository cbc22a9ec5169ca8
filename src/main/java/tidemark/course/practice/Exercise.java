package tidemark.course.practice;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BiPredicate;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import tidemark.course.question.Ask;
import tidemark.course.question.Question;
import tidemark.course.question.QuestionKind;
import tidemark.text.Spelling;

/**
 * A question without its numbers. All that are made from one are equally hard.
 *
 * @param events how many come before the one that is asked about
 */
public record Exercise(Topic topic, QuestionKind kind, int events, Twist twist) {
    enum Twist {
        NONE,
        TWO_KEYS,

        /** The next input is a {@code wait}, unless the answer is to be yes. */
        WAIT,

        /** The next event is within two milliseconds of firing a window. */
        EDGE,
        ALLOWED_LATENESS,
        COUNT,

        /** Where the answer is no, the next input is a timer that the watermark has passed. */
        PAST_TIMER,
        OFFSET,
        BUILT_IN,
        PERIODIC,
        IDLE,

        /** The next event is on a window's edge. */
        ON_THE_EDGE,

        /** Windows of a minute and more, in which seconds do not count. */
        MINUTES,
        SQL
    }

    static final List<Exercise> ALL = List.of(
            new Exercise(Topic.WATERMARK, QuestionKind.WATERMARK, 2, Twist.NONE),
            new Exercise(Topic.WATERMARK, QuestionKind.WATERMARK, 3, Twist.TWO_KEYS),
            new Exercise(Topic.WATERMARK, QuestionKind.WATERMARK, 3, Twist.NONE),
            new Exercise(Topic.WATERMARK, QuestionKind.WATERMARK, 2, Twist.WAIT),
            new Exercise(Topic.WATERMARK, QuestionKind.WATERMARK, 2, Twist.BUILT_IN),
            new Exercise(Topic.WATERMARK, QuestionKind.WATERMARK, 2, Twist.PERIODIC),
            new Exercise(Topic.WATERMARK, QuestionKind.EARLIEST, 2, Twist.BUILT_IN),
            new Exercise(Topic.WINDOWS, QuestionKind.WINDOW, 1, Twist.NONE),
            new Exercise(Topic.WINDOWS, QuestionKind.WINDOW, 2, Twist.TWO_KEYS),
            new Exercise(Topic.WINDOWS, QuestionKind.WINDOW, 1, Twist.OFFSET),
            new Exercise(Topic.WINDOWS, QuestionKind.WINDOW, 1, Twist.ON_THE_EDGE),
            new Exercise(Topic.WINDOWS, QuestionKind.WINDOW, 1, Twist.MINUTES),
            new Exercise(Topic.WINDOWS, QuestionKind.COUNT, 4, Twist.NONE),
            new Exercise(Topic.FIRING, QuestionKind.FIRES, 2, Twist.NONE),
            new Exercise(Topic.FIRING, QuestionKind.EARLIEST, 2, Twist.NONE),
            new Exercise(Topic.FIRING, QuestionKind.FIRES, 2, Twist.TWO_KEYS),
            new Exercise(Topic.FIRING, QuestionKind.COUNT, 3, Twist.NONE),
            new Exercise(Topic.FIRING, QuestionKind.FIRES, 2, Twist.EDGE),
            new Exercise(Topic.FIRING, QuestionKind.EARLIEST, 3, Twist.TWO_KEYS),
            new Exercise(Topic.FIRING, QuestionKind.FIRES, 2, Twist.WAIT),
            new Exercise(Topic.FIRING, QuestionKind.EARLIEST, 2, Twist.OFFSET),
            new Exercise(Topic.FIRING, QuestionKind.FIRES, 2, Twist.PERIODIC),
            new Exercise(Topic.FIRING, QuestionKind.EARLIEST, 1, Twist.ALLOWED_LATENESS),
            new Exercise(Topic.FIRING, QuestionKind.FIRES, 2, Twist.OFFSET),
            new Exercise(Topic.LATENESS, QuestionKind.FATE, 2, Twist.NONE),
            new Exercise(Topic.LATENESS, QuestionKind.FATE, 2, Twist.ALLOWED_LATENESS),
            new Exercise(Topic.LATENESS, QuestionKind.BOUND, 3, Twist.TWO_KEYS),
            new Exercise(Topic.LATENESS, QuestionKind.FATE, 3, Twist.TWO_KEYS),
            new Exercise(Topic.LATENESS, QuestionKind.FIRES, 2, Twist.ALLOWED_LATENESS),
            new Exercise(Topic.LATENESS, QuestionKind.BOUND, 2, Twist.NONE),
            new Exercise(Topic.LATENESS, QuestionKind.FATE, 2, Twist.PERIODIC),
            new Exercise(Topic.LATENESS, QuestionKind.BOUND, 2, Twist.ALLOWED_LATENESS),
            new Exercise(Topic.PARTITIONS, QuestionKind.WATERMARK, 2, Twist.NONE),
            new Exercise(Topic.PARTITIONS, QuestionKind.FIRES, 2, Twist.NONE),
            new Exercise(Topic.PARTITIONS, QuestionKind.FATE, 3, Twist.NONE),
            new Exercise(Topic.PARTITIONS, QuestionKind.FIRES, 2, Twist.IDLE),
            new Exercise(Topic.PARTITIONS, QuestionKind.WATERMARK, 2, Twist.IDLE),
            new Exercise(Topic.SLIDING, QuestionKind.FATE, 2, Twist.NONE),
            new Exercise(Topic.SLIDING, QuestionKind.FIRES, 1, Twist.NONE),
            new Exercise(Topic.SLIDING, QuestionKind.EARLIEST, 1, Twist.NONE),
            new Exercise(Topic.SESSIONS, QuestionKind.WINDOW, 2, Twist.NONE),
            new Exercise(Topic.SESSIONS, QuestionKind.FIRES, 2, Twist.TWO_KEYS),
            new Exercise(Topic.SESSIONS, QuestionKind.FATE, 2, Twist.NONE),
            new Exercise(Topic.SESSIONS, QuestionKind.EARLIEST, 2, Twist.NONE),
            new Exercise(Topic.TRIGGERS, QuestionKind.FIRES, 1, Twist.NONE),
            new Exercise(Topic.TRIGGERS, QuestionKind.FIRES, 2, Twist.COUNT),
            new Exercise(Topic.TRIGGERS, QuestionKind.EARLIEST, 2, Twist.NONE),
            new Exercise(Topic.TRIGGERS, QuestionKind.FIRES, 2, Twist.WAIT),
            new Exercise(Topic.TIMERS, QuestionKind.FIRES, 1, Twist.NONE),
            new Exercise(Topic.TIMERS, QuestionKind.FIRES, 2, Twist.TWO_KEYS),
            new Exercise(Topic.TIMERS, QuestionKind.EARLIEST, 0, Twist.NONE),
            new Exercise(Topic.TIMERS, QuestionKind.FIRES, 1, Twist.WAIT),
            new Exercise(Topic.TIMERS, QuestionKind.FIRES, 2, Twist.PAST_TIMER),
            new Exercise(Topic.SQL, QuestionKind.FIRES, 1, Twist.NONE),
            new Exercise(Topic.SQL, QuestionKind.FATE, 2, Twist.NONE),
            new Exercise(Topic.CODE, QuestionKind.FIRES, 2, Twist.NONE),
            new Exercise(Topic.CODE, QuestionKind.STRATEGY, 3, Twist.NONE),
            new Exercise(Topic.CODE, QuestionKind.WATERMARK, 2, Twist.NONE),
            new Exercise(Topic.CODE, QuestionKind.STRATEGY, 3, Twist.SQL),
            new Exercise(Topic.CODE, QuestionKind.FATE, 2, Twist.ALLOWED_LATENESS),
            new Exercise(Topic.CODE, QuestionKind.STRATEGY, 2, Twist.IDLE),
            new Exercise(Topic.CODE, QuestionKind.EARLIEST, 2, Twist.SQL),
            new Exercise(Topic.STUCK, QuestionKind.STUCK, 3, Twist.NONE),
            new Exercise(Topic.SQL, QuestionKind.EARLIEST, 2, Twist.NONE));

    /** As a homework's key keeps it. */
    public String name() {
        return String.join(" ", Spelling.of(topic), Spelling.of(kind), Integer.toString(events), Spelling.of(twist));
    }

    public static Optional<Exercise> named(String name) {
        return ALL.stream().filter(each -> each.name().equals(name)).findFirst();
    }

    /** The one that most often gives questions like these, numbers aside. */
    public static Exercise mostLike(List<Question> questions) {
        Set<String> shapes = questions.stream().map(Exercise::shapeOf).collect(Collectors.toSet());
        ToLongFunction<Exercise> likeness = exercise -> LongStream.range(0, 10)
                .filter(seed -> shapes.contains(shapeOf(exercise.question(seed))))
                .count();
        return ALL.stream()
                .filter(each -> each.kind() == questions.get(0).kind() && each.topic() != Topic.CODE)
                .max(Comparator.comparingLong(likeness))
                .orElseThrow();
    }

    private static String shapeOf(Question question) {
        return String.join("|", question.situation().script()).replaceAll(",\\d{4}-[^|]*|[1-9]\\d*m?s", "");
    }

    /** So many, taking the topics in turn, and each topic's exercises in turn from a place that the seed chooses. */
    public static List<Exercise> choose(List<Topic> topics, int count, long seed) {
        return choose(topics, count, seed, (exercise, turn) -> true);
    }

    /** Likewise, but a yes, a no or a fate can be guessed, so two in three need a value. */
    public static List<Exercise> chooseForASheet(List<Topic> topics, int count, long seed) {
        return choose(
                topics,
                count,
                seed,
                (exercise, turn) -> exercise.kind().allAnswers().isEmpty() == (turn % 3 != 2));
    }

    private static List<Exercise> choose(
            List<Topic> topics, int count, long seed, BiPredicate<Exercise, Integer> suitsTurn) {
        var random = new SplittableRandom(seed);
        var queues = new ArrayList<List<Exercise>>();
        for (Topic topic : topics) {
            var own = new ArrayList<>(
                    ALL.stream().filter(each -> each.topic() == topic).toList());
            Collections.rotate(own, -random.nextInt(own.size()));
            queues.add(own);
        }
        var chosen = new ArrayList<Exercise>();
        for (int number = 0; number < count; number++) {
            List<Exercise> queue = queues.get(number % topics.size());
            int turn = number % topics.size() + number / topics.size();
            Exercise next = queue.stream()
                    .filter(each -> suitsTurn.test(each, turn))
                    .findFirst()
                    .orElse(queue.get(0));
            queue.remove(next);
            queue.add(next);
            chosen.add(next);
        }
        return chosen;
    }

    /** Code that is asked for is not shown. */
    public Ask.Purpose purpose() {
        return topic == Topic.CODE && kind != QuestionKind.STRATEGY
                ? Ask.Purpose.EXERCISE_IN_CODE
                : Ask.Purpose.EXERCISE;
    }

    /** One that stands alone. Those of a sheet or a round come from one {@link Dealer}. */
    public Question question(long seed) {
        return new Dealer().deal(this, seed);
    }
}
