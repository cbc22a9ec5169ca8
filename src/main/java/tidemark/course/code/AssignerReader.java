package tidemark.course.code;

import tidemark.engine.EpochUnit;
import tidemark.engine.limit.Limits;
import tidemark.text.Message;

/**
 * Reads the lambda that gives an event its timestamp.
 *
 * <pre>
 * assigner   = ["(SerializableTimestampAssigner&lt;Event&gt;)"] parameters "-&gt;" (time | "{ return" time "; }")
 * parameters = "(" name "," name ")" | "(Event" name ", long" name ")"
 * time       = [product "*"] name ".time" ({"*" integer} | {"/" integer})
 * </pre>
 */
final class AssignerReader {
    /** What a time is multiplied by, and what it is divided by. */
    private record Scale(long factor, long divisor) {}

    private final Tokens tokens;
    private final JavaValues values;

    AssignerReader(Tokens tokens, JavaValues values) {
        this.tokens = tokens;
        this.values = values;
    }

    void read(EpochUnit unit) {
        tokens.take("( SerializableTimestampAssigner < Event > )");
        String event = parameters();
        tokens.expect("->");
        boolean isBlock = tokens.take("{ return");
        Scale scale = time(event);
        if (isBlock) {
            tokens.expect("; }");
        }
        if (!scale.equals(new Scale(unit.millisPerUnit(), unit.unitsPerMilli()))) {
            tokens.note(Flaw.WRONG_UNIT);
        }
    }

    /** Returns the event's name. */
    private String parameters() {
        boolean hasBrackets = tokens.take("(");
        boolean hasTypes = hasBrackets && tokens.take("Event");
        String event = values.newName();
        if (hasBrackets && tokens.take(",")) {
            if (hasTypes) {
                tokens.expect("long");
            }
            values.newName();
        } else {
            tokens.note(Flaw.ONE_PARAMETER);
        }
        if (hasBrackets) {
            tokens.expect(")");
        }
        return event;
    }

    private Scale time(String event) {
        long factor = 1;
        if (JavaValues.isInteger(tokens.peek())) {
            factor = values.product();
            tokens.expect("*");
        }
        tokens.expect(event + " .");
        if (!tokens.take("time") || tokens.sees("(")) {
            throw Tokens.notJudged(Message.of("code.otherField"));
        }
        while (tokens.take("*")) {
            factor = JavaValues.times(factor, values.integer(), Limits.DURATION);
        }
        long divisor = 1;
        while (factor == 1 && tokens.take("/")) {
            divisor = JavaValues.times(divisor, values.integer(), Limits.DURATION);
        }
        return new Scale(factor, divisor);
    }
}
