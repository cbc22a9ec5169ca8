package tidemark.flink;

import static tidemark.engine.Setting.ALLOWED_LATENESS;
import static tidemark.engine.Setting.GENERATOR;
import static tidemark.engine.Setting.IDLENESS;
import static tidemark.engine.Setting.LATE;
import static tidemark.engine.Setting.MAX_OUT_OF_ORDERNESS;

import java.util.ArrayList;
import java.util.List;
import tidemark.engine.Settings;
import tidemark.engine.time.GeneratorKind;

/** A plain job's watermarks and window in as few lines of Flink as will do, for a question. */
public final class BriefCode {
    private BriefCode() {}

    public static List<String> of(Settings settings) {
        if (settings.isSql()) {
            return List.of(strategy(settings), SqlSyntax.window(settings));
        }
        var lines = new ArrayList<>(List.of(
                strategy(settings),
                ".window(" + JavaSyntax.slot("assigner", settings) + "."
                        + JavaSyntax.slot("window", settings).replaceAll("\\s+", " ") + ")"));
        if (!settings.isDefault(ALLOWED_LATENESS)) {
            lines.add(".allowedLateness(" + JavaSyntax.slot("lateness", settings) + ")"
                    + (settings.isDefault(LATE) ? "" : ".sideOutputLateData(late)"));
        }
        return lines;
    }

    public static String strategy(Settings settings) {
        if (settings.get(GENERATOR) == GeneratorKind.MANUAL) {
            return "WatermarkStrategy.noWatermarks()";
        }
        if (settings.isSql() && settings.isDefault(IDLENESS)) {
            return "WATERMARK FOR eventtime AS " + SqlSyntax.watermark(settings);
        }
        String generator = settings.get(MAX_OUT_OF_ORDERNESS) == 0
                ? "forMonotonousTimestamps()"
                : "forBoundedOutOfOrderness(" + JavaSyntax.slot("bound", settings) + ")";
        return "WatermarkStrategy." + generator
                + (settings.isDefault(IDLENESS) ? "" : " .withIdleness(" + JavaSyntax.slot("idleness", settings) + ")");
    }
}
