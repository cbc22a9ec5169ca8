package tidemark.script;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tidemark.text.Spaces;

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

    /** In a class of its own, so that it is compiled only for such a file. */
    private static final class Event {
        static final Pattern PATTERN = Pattern.compile(
                "(@c?\\d+ )?\\{\"key\":(\"(?:[^\"\\\\]++|\\\\.)*+\"),\"time\":([^,]+?)(?:,\"value\":([^,]+))?}");
    }

    private final Set<String> named = new HashSet<>();
    private boolean applies;

    /** The {@code set} lines since the last {@code reset} tell the format. Later ones also name {@code timeFormat}. */
    void onCommand(Command command, String arguments) {
        if (command == Command.RESET) {
            named.clear();
        } else if (command == Command.SET) {
            named.add(arguments.substring(0, Spaces.endOfWord(arguments)));
        }
        applies = named.containsAll(SETTINGS) && !named.contains("timeFormat");
    }

    boolean applies() {
        return applies;
    }

    /** The line as it is written today. */
    String migrate(String line) {
        Matcher old = Event.PATTERN.matcher(line);
        if (!old.matches()) {
            return line;
        }
        String value = old.group(4) == null ? "" : ",\"@value\":$4";
        return old.replaceFirst("$1{\"@key\":$2,\"@time\":$3" + value + "}");
    }
}
