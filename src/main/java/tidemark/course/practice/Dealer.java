package tidemark.course.practice;

import static tidemark.engine.Setting.MAX_OUT_OF_ORDERNESS;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import tidemark.course.question.Mistake;
import tidemark.course.question.Question;
import tidemark.course.question.QuestionKind;
import tidemark.course.question.StuckCause;

/** Deals the questions of one sheet or round, so that none repeats another or shows its answer. */
public final class Dealer {
    /** In seconds. Code that is shown has a bound of 2s to 4s, and an idleness that is asked for is 5s. */
    private static final int LEAST_BOUND_TO_WRITE = 6;

    private static final int BOUNDS_TO_DRAW_FROM = 4;

    private final Set<String> runs = new HashSet<>();
    private final Set<String> runsInAnyMinute = new HashSet<>();
    private final Set<Long> boundsToWrite = new HashSet<>();
    private final List<StuckCause> causes = new ArrayList<>();

    /** With numbers under which, as a rule, some mistake gives another answer. */
    public Question deal(Exercise exercise, long seed) {
        return deal(exercise, null, seed);
    }

    /** With numbers under which the wanted mistake does. */
    Question deal(Exercise exercise, @Nullable Mistake wanted, long seed) {
        Question question = new QuestionMaker(exercise, seed, this).make(wanted);
        String run = runOf(question);
        runs.add(run);
        runsInAnyMinute.add(withoutMinutes(run));
        if (question.kind() == QuestionKind.STRATEGY) {
            boundsToWrite.add(question.situation().settings().get(MAX_OUT_OF_ORDERNESS));
        } else if (question.kind() == QuestionKind.STUCK) {
            causes.add(StuckCause.ALL.get((int) question.answer().value()));
        }
        return question;
    }

    boolean hasDealt(Question question) {
        return runs.contains(runOf(question));
    }

    /** The same seconds in another minute need no new thought. */
    boolean hasDealtInAnyMinute(Question question) {
        return runsInAnyMinute.contains(withoutMinutes(runOf(question)));
    }

    /** Each cause comes once before any comes again, and none twice running. */
    StuckCause drawCause(SplittableRandom random) {
        int dealt = causes.size();
        int fromThisDeck = dealt % StuckCause.ALL.size();
        var left = new ArrayList<>(StuckCause.ALL);
        left.removeAll(causes.subList(Math.max(0, dealt - Math.max(1, fromThisDeck)), dealt));
        return left.get(random.nextInt(left.size()));
    }

    /** The bound is all that tells two strategies apart, so each has its own. */
    long drawBoundToWrite(SplittableRandom random) {
        long[] unused = LongStream.range(0, boundsToWrite.size() + BOUNDS_TO_DRAW_FROM)
                .map(more -> 1_000 * (LEAST_BOUND_TO_WRITE + more))
                .filter(bound -> !boundsToWrite.contains(bound))
                .toArray();
        return unused[random.nextInt(unused.length)];
    }

    private static String runOf(Question question) {
        return question.kind() + String.join("|", question.situation().script());
    }

    private static String withoutMinutes(String run) {
        return run.replaceAll("T\\d\\d:\\d\\d", "");
    }
}
