package tidemark.console;

import java.nio.charset.Charset;
import java.time.ZoneId;
import java.util.Map;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import tidemark.engine.Step;
import tidemark.script.Setting;
import tidemark.view.Messages;
import tidemark.view.OutputFormat;

/**
 * What the command line chose.
 *
 * @param settings the settings given as options
 * @param realClock null in a replay, where only the script moves the clock
 */
public record Options(
        OutputFormat format,
        Show show,
        Messages messages,
        Charset encoding,
        ZoneId systemZone,
        Map<Setting, String> settings,
        @Nullable LongSupplier realClock) {

    /** Which steps are printed. */
    public enum Show {
        ALL,
        FIRINGS,
        SUMMARY,
        NONE;

        boolean includes(Step step) {
            return this == ALL || (this == FIRINGS && !step.fired().isEmpty());
        }

        boolean includesSteps() {
            return this == ALL || this == FIRINGS;
        }
    }

    boolean isReplay() {
        return realClock == null;
    }
}
