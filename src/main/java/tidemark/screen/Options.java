package tidemark.screen;

import static tidemark.engine.Setting.ZONE;

import java.nio.charset.Charset;
import java.time.ZoneId;
import java.util.Map;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import tidemark.engine.Settings;
import tidemark.run.Budget;
import tidemark.script.SettingSyntax;
import tidemark.table.OutputFormat;
import tidemark.table.Show;
import tidemark.text.Messages;

/**
 * What the host chose for a console, and what it gives it.
 *
 * @param settings the settings given as options, as they were typed
 * @param realClock null in a replay, where only the script moves the clock
 * @param stopwatch milliseconds that pass even in a replay, for showing how far long work has come
 */
public record Options(
        OutputFormat format,
        Show show,
        Messages messages,
        Charset encoding,
        ZoneId systemZone,
        Map<SettingSyntax<?>, String> settings,
        @Nullable LongSupplier realClock,
        LongSupplier stopwatch,
        Budget budget) {
    public boolean isReplay() {
        return realClock == null;
    }

    /** What a run has without options or {@code set} lines. */
    public Settings defaults() {
        return Settings.DEFAULTS.with(ZONE, systemZone);
    }
}
