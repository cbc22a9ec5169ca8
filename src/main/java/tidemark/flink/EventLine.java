package tidemark.flink;

import static tidemark.engine.Setting.PARTITIONS;
import static tidemark.engine.Setting.ROUTE;

import java.math.BigDecimal;
import java.util.regex.Pattern;
import tidemark.engine.Input;
import tidemark.engine.Router;
import tidemark.engine.Setting;
import tidemark.engine.Settings;
import tidemark.text.Text;

/** An event as the exported job reads it, from its file or from the relay: {@code @2 key,epochMillis,value}. */
final class EventLine {
    private static final Pattern NEEDS_QUOTES = Pattern.compile("[,\"]|^[@#\\s]|\\s$");

    private EventLine() {}

    /** The key is as the console shows it, so it cannot break the line. */
    static String of(Input.Event event, Settings settings) {
        String key = Text.printable(event.key());
        BigDecimal value = event.value();
        // SQL's CSV format wants every column, and knows no partition.
        return (settings.isSql() ? "" : partition(event, settings))
                + (NEEDS_QUOTES.matcher(key).find() ? '"' + key.replace("\"", "\"\"") + '"' : key)
                + "," + settings.millis(event.time())
                + (value != null ? "," + value.toPlainString() : settings.isSql() ? "," : "") + "\n";
    }

    /** The job can deal events out in turn or by key, but knows nothing of connections. */
    private static String partition(Input.Event event, Settings settings) {
        if (event.partition() != Input.NO_PARTITION) {
            return "@" + event.partition() + " ";
        }
        return settings.get(ROUTE) == Setting.Route.CONNECTION && settings.hasPartitions()
                ? "@" + Router.ofConnection(event, settings.get(PARTITIONS)) + " "
                : "";
    }
}
