package tidemark.course.code;

import java.util.Set;
import tidemark.engine.EpochUnit;

/**
 * Reads a strategy in Java. Every class counts as imported, and so do the static methods of {@code WatermarkStrategy}.
 *
 * <pre>
 * strategy  = ["WatermarkStrategy&lt;Event&gt;" name "="] ["WatermarkStrategy." ["&lt;Event&gt;"]] generator {"." call}
 * generator = "forBoundedOutOfOrderness(" duration ")" | "forMonotonousTimestamps()" | "noWatermarks()"
 * call      = "withIdleness(" duration ")" | "withTimestampAssigner(" assigner ")"
 * </pre>
 */
final class JavaReader {
    /** All that a strategy has. Any other name does not compile, whatever its arguments are. */
    private static final Set<String> METHODS = Set.of(
            "forBoundedOutOfOrderness",
            "forMonotonousTimestamps",
            "forGenerator",
            "noWatermarks",
            "withIdleness",
            "withTimestampAssigner",
            "withWatermarkAlignment",
            "createWatermarkGenerator",
            "createTimestampAssigner",
            "getAlignmentParameters");

    private final Tokens tokens;
    private final JavaValues values;
    private final EpochUnit unit;
    private final boolean hasGivens;
    private boolean hasType;
    private boolean hasIdleness;
    private boolean hasAssigner;
    private long idleness;

    JavaReader(Tokens tokens, EpochUnit unit, boolean hasGivens) {
        this.tokens = tokens;
        this.values = new JavaValues(tokens);
        this.unit = unit;
        this.hasGivens = hasGivens;
    }

    WrittenStrategy read() {
        declaration();
        boolean isQualified = qualifier();
        boolean makesNone = tokens.take("noWatermarks ( )");
        long bound = makesNone ? 0 : generator(isQualified);
        while (tokens.take(".")) {
            call();
        }
        tokens.expectEnd();
        checkType();
        if (makesNone) {
            tokens.note(Flaw.NO_WATERMARKS);
        }
        if (hasGivens && !hasAssigner && unit != EpochUnit.MS) {
            tokens.note(Flaw.NO_ASSIGNER);
        }
        return tokens.flawed().orElse(new WrittenStrategy.InJava(bound, idleness));
    }

    private void declaration() {
        if (tokens.take("final WatermarkStrategy < Event >")
                || (!tokens.sees("WatermarkStrategy < Event > .") && tokens.take("WatermarkStrategy < Event >"))) {
            values.newName();
            tokens.expect("=");
        }
    }

    /** Returns whether the class is named. */
    private boolean qualifier() {
        if (tokens.take("WatermarkStrategy < Event > .")) {
            tokens.note(Flaw.MISPLACED_TYPE);
            return true;
        }
        boolean isQualified = tokens.take("WatermarkStrategy .")
                || tokens.take("org . apache . flink . api . common . eventtime . WatermarkStrategy .");
        hasType = isQualified && tokens.take("< Event >");
        return isQualified;
    }

    /** Returns the bound. */
    private long generator(boolean isQualified) {
        if (tokens.take("forBoundedOutOfOrderness")) {
            return durationInBrackets();
        }
        if (tokens.take("forMonotonousTimestamps")) {
            tokens.expect("( )");
        } else if (isQualified) {
            unknownCall();
        } else {
            throw tokens.notUnderstood();
        }
        return 0;
    }

    private void call() {
        if (!hasIdleness && tokens.take("withIdleness")) {
            hasIdleness = true;
            idleness = durationInBrackets();
            if (idleness == 0) {
                tokens.note(Flaw.ZERO_IDLENESS);
            }
        } else if (!hasAssigner && tokens.take("withTimestampAssigner")) {
            hasAssigner = true;
            tokens.expect("(");
            new AssignerReader(tokens, values).read(unit);
            tokens.expect(")");
        } else {
            unknownCall();
        }
    }

    /** Java infers the type only of the last call in a chain, so without it the first makes a strategy for Object. */
    private void checkType() {
        if (!hasType && (hasAssigner || (hasIdleness && hasGivens))) {
            tokens.note(Flaw.MISSING_TYPE);
        }
    }

    private long durationInBrackets() {
        tokens.expect("(");
        long millis = values.duration();
        tokens.expect(")");
        return millis;
    }

    private void unknownCall() {
        tokens.note(tokens.sees("allowedLateness") ? Flaw.ALLOWED_LATENESS : Flaw.NO_SUCH_METHOD);
        values.skipCallOtherThan(METHODS);
    }
}
