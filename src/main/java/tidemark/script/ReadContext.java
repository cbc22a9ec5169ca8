package tidemark.script;

import java.time.ZoneId;
import java.util.OptionalLong;
import tidemark.engine.Settings;

/**
 * What a line is read against. Relative times and zones are resolved with this once, on entry.
 *
 * @param highest the highest event time so far
 */
public record ReadContext(Setup setup, OptionalLong highest, long clock) {
    ZoneId zone() {
        return setup.notation().zone();
    }

    Settings.Unit unit() {
        return setup.settings().unit();
    }
}
