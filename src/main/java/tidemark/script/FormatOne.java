package tidemark.script;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Migrates a script or a journal of format 1. Its JSON events have the names key, time and value, and mean those
 * whatever {@code columns} is. Later formats say so with the names {@code @key}, {@code @time} and {@code @value}.
 */
final class FormatOne {
    /** Every saved file opens by naming all the settings that its release had. */
    private static final List<String> SETTINGS = List.of(
            "maxOutOfOrderness",
            "window",
            "offset",
            "allowedLateness",
            "late",
            "generator",
            "emit",
            "interval",
            "marker",
            "partitions",
            "route",
            "idleness",
            "time",
            "transit",
            "unit",
            "zone",
            "columns",
            "separator");

    /** So many lines after a file's {@code reset} hold those, and the first settings of format 2. */
    static final int OPENING_LINES = 30;

    private final Pattern event = Pattern.compile(
            "(@c?\\d+ )?\\{\"key\":(\"(?:[^\"\\\\]++|\\\\.)*+\"),\"time\":([^,]+?)(?:,\"value\":([^,]+))?}");

    static boolean isOpening(List<String> lines) {
        return SETTINGS.stream().allMatch(name -> sets(name, lines)) && !sets("timeFormat", lines);
    }

    private static boolean sets(String name, List<String> lines) {
        return lines.stream().anyMatch(line -> line.startsWith("set " + name + " "));
    }

    /** The line as it is written today. */
    String migrate(String line) {
        Matcher old = event.matcher(line);
        if (!old.matches()) {
            return line;
        }
        String value = old.group(4) == null ? "" : ",\"@value\":$4";
        return old.replaceFirst("$1{\"@key\":$2,\"@time\":$3" + value + "}");
    }
}
