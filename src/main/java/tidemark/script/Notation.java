package tidemark.script;

import java.time.ZoneId;
import java.util.List;

/** The settings that say how text is read and shown, and that the engine therefore never sees. */
public record Notation(ZoneId zone, Columns columns, Separator separator) {
    public static Notation in(ZoneId zone) {
        return new Notation(zone, Columns.DEFAULT, Separator.AUTO);
    }

    /** Whether {@code key,time,value} reads as it does by default. */
    public boolean isPlain() {
        return columns.isDefault() && separator == Separator.AUTO;
    }

    List<Separator> separators() {
        return separator == Separator.AUTO ? Separator.DETECTED : List.of(separator);
    }
}
