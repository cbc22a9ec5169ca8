package tidemark.data;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import tidemark.engine.Setting;
import tidemark.engine.Settings;

/** The settings that say how text is read and shown. */
public final class Notation {
    public static final Setting<ZoneId> ZONE = Setting.ofText("zone", ZoneOffset.UTC);
    public static final Setting<Columns> COLUMNS = Setting.ofText("columns", Columns.DEFAULT);
    public static final Setting<Separator> SEPARATOR = Setting.ofText("separator", Separator.AUTO);

    /** What a partition column calls partition 1, 2 and so on. */
    public static final Setting<List<String>> LABELS = Setting.ofText("labels", List.of());

    public static final Setting<TimeFormat> TIME_FORMAT = Setting.ofText("timeFormat", TimeFormat.AUTO);
    public static final Setting<LinePattern> PATTERN = Setting.ofText("pattern", LinePattern.OFF);

    private Notation() {}

    /** Whether {@code key,time,value} reads as it does by default. */
    public static boolean isPlain(Settings settings) {
        return settings.get(COLUMNS).isDefault()
                && settings.get(SEPARATOR) == Separator.AUTO
                && settings.get(TIME_FORMAT).equals(TimeFormat.AUTO)
                && settings.get(PATTERN).equals(LinePattern.OFF);
    }

    /** These settings, splitting lines as the others do. */
    public static Settings splittingAs(Settings others, Settings settings) {
        return settings.with(COLUMNS, others.get(COLUMNS))
                .with(SEPARATOR, others.get(SEPARATOR))
                .with(TIME_FORMAT, others.get(TIME_FORMAT))
                .with(PATTERN, others.get(PATTERN));
    }

    /** Whether a setting only says how later lines are split, and so changes nothing that has been shown. */
    public static boolean splitsLines(Setting<?> setting) {
        return !setting.isOfJob() && !setting.equals(ZONE);
    }

    public static List<Separator> separators(Settings settings) {
        Separator chosen = settings.get(SEPARATOR);
        return chosen == Separator.AUTO ? Separator.DETECTED : List.of(chosen);
    }
}
