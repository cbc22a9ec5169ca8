package tidemark.script;

import java.time.ZoneId;
import java.util.List;

/**
 * The settings that say how text is read and shown, and that the engine therefore never sees.
 *
 * @param labels what a partition column calls partition 1, 2 and so on
 */
public record Notation(ZoneId zone, Columns columns, Separator separator, List<String> labels) {
    public static Notation in(ZoneId zone) {
        return new Notation(zone, Columns.DEFAULT, Separator.AUTO, List.of());
    }

    public Notation with(ZoneId other) {
        return new Notation(other, columns, separator, labels);
    }

    public Notation with(Columns other) {
        return new Notation(zone, other, separator, labels);
    }

    public Notation with(Separator other) {
        return new Notation(zone, columns, other, labels);
    }

    public Notation withLabels(List<String> others) {
        return new Notation(zone, columns, separator, others);
    }

    /** Whether {@code key,time,value} reads as it does by default. */
    public boolean isPlain() {
        return columns.isDefault() && separator == Separator.AUTO;
    }

    List<Separator> separators() {
        return separator == Separator.AUTO ? Separator.DETECTED : List.of(separator);
    }
}
