package tidemark.course.question;

import static tidemark.engine.Setting.GENERATOR;

import java.util.List;
import tidemark.engine.Settings;
import tidemark.engine.time.GeneratorKind;
import tidemark.text.Refusal;

/**
 * The classic generator and Flink's built-in one are a millisecond apart. An answer that is right under either is
 * right, unless the question states its formula.
 */
final class Generators {
    private Generators() {}

    /**
     * An exercise never does. Any other question does if the two may disagree, or if its author has chosen the built-in
     * one and asks for a time.
     */
    static boolean statesFormula(Ask ask, Situation situation) {
        if (ask.purpose() != Ask.Purpose.TEACHING || !canDiffer(ask.kind(), situation.settings())) {
            return false;
        }
        boolean isMeant = ask.kind().turnsOnGenerator() ? isBuiltIn(situation.settings()) : situation.next() == null;
        return isMeant || disagree(ask.kind(), situation);
    }

    /** By more than a time's last millisecond: one says yes and the other no, or each has another window open. */
    static boolean disagree(QuestionKind kind, Situation situation) {
        List<Guess> others = underTheOther(kind, situation);
        List<Guess> own = kind.solve(situation);
        if (others.isEmpty() || own.isEmpty() || others.equals(own)) {
            return false;
        }
        return !kind.turnsOnGenerator() || !areAMillisecondApart(own.get(0), others.get(0));
    }

    static boolean areAMillisecondApart(Guess one, Guess other) {
        return other.equals(one.plus(1)) || other.equals(one.plus(-1));
    }

    /** The right answers under the generator that the run does not have. None if it could not have another. */
    static List<Guess> underTheOther(QuestionKind kind, Situation situation) {
        if (!canDiffer(kind, situation.settings())) {
            return List.of();
        }
        GeneratorKind other = isBuiltIn(situation.settings()) ? GENERATOR.defaultValue() : GeneratorKind.builtIn();
        return Refusal.unlessRefused(() -> kind.solve(situation.with(GENERATOR, other)))
                .orElse(List.of());
    }

    private static boolean canDiffer(QuestionKind kind, Settings settings) {
        return (kind.isAboutNextInput() || kind.turnsOnGenerator())
                && settings.strategy().followsEvents();
    }

    static boolean isBuiltIn(Settings settings) {
        return settings.get(GENERATOR) == GeneratorKind.builtIn();
    }
}
