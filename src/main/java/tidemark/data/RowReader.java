package tidemark.data;

import static tidemark.data.Notation.COLUMNS;
import static tidemark.data.Notation.SEPARATOR;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tidemark.engine.Input;
import tidemark.engine.Settings;
import tidemark.engine.Timestamp;
import tidemark.text.Message;
import tidemark.text.Refusal;
import tidemark.text.Spaces;

/** Reads events out of rows. It remembers one source's header and separator. */
public final class RowReader {
    private static final int MAX_KEY = 1_000;
    private static final Pattern ENDS_IN_SECONDS = Pattern.compile(".*\\d:\\d\\d:\\d\\d");
    private static final Pattern TIME_OF_DAY = Pattern.compile("\\d{1,2}:.*");
    private static final List<String> SAVED_NAMES = List.of("key", "time", "value");

    private @Nullable Header header;
    private Separator previous = Separator.COMMA;
    private boolean hasPlainHeader;
    private boolean expectsData;
    private long rows;
    private long sumOfTimes;

    private Layout layout = Layout.of(Columns.DEFAULT);
    private Columns layoutColumns = Columns.DEFAULT;
    private @Nullable Header layoutHeader;

    /** Whether a row that is a simple word, a comma and digits is a key and a time, as {@link PlainRows} reads it. */
    public boolean readsPlainRows(Settings settings) {
        return Notation.isPlain(settings) && (header == null || hasPlainHeader) && previous == Separator.COMMA;
    }

    /** Adds up the times, to know a spreadsheet's total row by. */
    void count(long time) {
        rows++;
        sumOfTimes += time;
    }

    boolean isTotal(long time) {
        return time == sumOfTimes && rows > 1 && isData();
    }

    public void expectData() {
        expectsData = true;
    }

    public boolean isData() {
        return expectsData || header != null;
    }

    public EventRow read(String text, int partition, ReadContext context) {
        Settings settings = context.settings();
        if (header != null) {
            Layout named = layoutFor(header, settings.get(COLUMNS));
            return event(header.separator().split(text), named, header.separator(), partition, context);
        }
        if (isJson(text)) {
            return json(JsonRow.parse(Spaces.strip(text)), partition, context);
        }
        if (text.indexOf('[') >= 0 && Spaces.strip(text).matches("(?s)\\[\\s*(\\{\\s*\".*)?")) {
            throw new Refusal("jsonArray");
        }
        if (Decoration.isOn(text, context)) {
            throw new Refusal("notAnEvent");
        }
        Layout positional = layoutFor(null, settings.get(COLUMNS));
        Separator separator = separatorOf(text, settings, positional);
        List<String> fields = separator.split(text);
        checkMillisOrValue(fields, positional, separator, text);
        if (Times.isKafkas(positional.field(Role.KEY, fields)) && !text.startsWith("\"")) {
            throw new Refusal("notAnEvent");
        }
        EventRow event = event(fields, positional, separator, partition, context);
        previous = separator;
        return event;
    }

    private EventRow json(JsonRow row, int partition, ReadContext context) {
        // What Tidemark wrote itself must read back whatever columns is set to.
        boolean isSaved = row.names()
                .equals(SAVED_NAMES.subList(0, Math.min(3, row.names().size())));
        Columns columns = isSaved ? Columns.DEFAULT : context.settings().get(COLUMNS);
        Layout named = layoutFor(new Header(row.names(), Separator.COMMA), columns);
        return event(row.fields(), named, Separator.COMMA, partition, context);
    }

    private EventRow event(List<String> fields, Layout roles, Separator separator, int partition, ReadContext context) {
        String key = roles.field(Role.KEY, fields);
        String time = timeIn(fields, roles);
        if (time.isEmpty() || key.isEmpty()) {
            throw new Refusal(fields.size() < 2 ? "notAnEvent" : key.isEmpty() ? "noKey" : "noTime");
        }
        if (fields.size() > roles.width()) {
            throw new Refusal("tooManyFields", fields.size(), roles.width());
        }

        if (key.length() > MAX_KEY) {
            throw new Refusal("keyLength", MAX_KEY);
        }
        Timestamp timestamp = Times.parse(time, context);
        if (isTotal(timestamp.number()) && key.matches("(?i)(grand )?(total|sum)|合计|总计")) {
            throw new Refusal("totalRow");
        }
        String value = Spaces.strip(roles.field(Role.VALUE, fields));
        BigDecimal number = Values.parse(value, separator);
        String arrival = Spaces.strip(roles.field(Role.ARRIVAL, fields));
        OptionalLong clock = arrival.isEmpty() ? OptionalLong.empty() : OptionalLong.of(Times.millis(arrival, context));
        boolean isLabelled = roles.has(Role.PARTITION) && partition == Input.NO_PARTITION;
        String label = isLabelled ? Labels.of(roles.field(Role.PARTITION, fields)) : null;
        count(timestamp.number());
        return new EventRow(new Input.Event(key, timestamp, number, partition), label, clock);
    }

    /** Log files write 10:00:01,134 for 10:00:01.134, and without a header nothing says that 134 is not a value. */
    private static void checkMillisOrValue(List<String> fields, Layout roles, Separator separator, String text) {
        String time = roles.field(Role.TIME, fields);
        String value = roles.field(Role.VALUE, fields);
        if (value.length() == 3
                && separator == Separator.COMMA
                && value.chars().allMatch(Character::isDigit)
                && ENDS_IN_SECONDS.matcher(time).matches()
                && !time.matches(".*:.*[-+].*")
                && text.contains(time + "," + value)) {
            throw new Refusal("millisOrValue", time, value);
        }
    }

    /** A spreadsheet often has the date in one column and the time of day in another. */
    private static String timeIn(List<String> fields, Layout roles) {
        String time = Spaces.strip(roles.field(Role.TIME, fields));
        return roles.has(Role.DATE) && TIME_OF_DAY.matcher(time).matches()
                ? Spaces.strip(roles.field(Role.DATE, fields)) + " " + time
                : time;
    }

    /** The first separator that leaves something like a time where the time belongs; else the first that occurs. */
    private Separator separatorOf(String text, Settings settings, Layout roles) {
        if (settings.get(SEPARATOR) != Separator.AUTO) {
            return settings.get(SEPARATOR);
        }
        if (!Separator.TAB.isIn(text) && !Separator.SEMICOLON.isIn(text) && !Separator.FULL_WIDTH_COMMA.isIn(text)) {
            return Separator.COMMA;
        }
        Separator first = null;
        for (Separator separator : Separator.DETECTED) {
            List<String> fields = separator.splitIfPossible(text);
            boolean isPadding = separator == Separator.TAB && text.matches("(?s)\\s.*|.*([,;，] *\t|\t *[,;，]).*");
            if (fields.size() < 2 || isPadding) {
                continue;
            }
            if (roles.field(Role.TIME, fields).matches("(?s)([-+\\d].*)?")
                    || (separator == previous && separator != Separator.COMMA)) {
                return separator;
            }
            first = first == null ? separator : first;
        }
        return first == null ? Separator.COMMA : first;
    }

    public boolean hasKeyAndTime(String text, ReadContext context) {
        Settings settings = context.settings();
        try {
            Layout roles = layoutFor(header, settings.get(COLUMNS));
            List<String> fields =
                    (header != null ? header.separator() : separatorOf(text, settings, roles)).split(text);
            return !roles.field(Role.KEY, fields).isEmpty() && Times.isTime(timeIn(fields, roles), context);
        } catch (Refusal unreadable) {
            return false;
        }
    }

    /** From here on every row is data, even if the header is refused: its rows must not be read by guesswork. */
    public Message adopt(Header found, Settings settings) {
        boolean followsFewEvents = header == null && rows > 0 && rows <= 3;
        header = found;
        hasPlainHeader = false;
        Layout named = layoutFor(found, settings.get(COLUMNS));
        hasPlainHeader = Notation.isPlain(settings)
                && found.separator() == Separator.COMMA
                && named.positions().equals(Map.of(Role.KEY, 0, Role.TIME, 1));
        return followsFewEvents
                ? Message.of("console.headerAfterEvents", found.describe(named), rows)
                : found.describe(named);
    }

    private Layout layoutFor(@Nullable Header names, Columns columns) {
        if (columns.entries() != layoutColumns.entries() || !Objects.equals(names, layoutHeader)) {
            layout = names == null ? Layout.of(columns) : names.layout(columns);
            layoutColumns = columns;
            layoutHeader = names;
        }
        return layout;
    }

    /** Whether a short line reads as an event on its own. */
    public static boolean reads(String line, ReadContext context) {
        try {
            return line.length() <= 500 && new RowReader().read(line, Input.NO_PARTITION, context) != null;
        } catch (Refusal refusal) {
            return false;
        }
    }

    private static boolean isJson(String text) {
        return text.indexOf('{') >= 0 && Spaces.strip(text).matches("(?s)\\{\\s*\".*");
    }

    /** The separator of the header, or else of the last row. */
    public Separator separator() {
        return header == null ? previous : header.separator();
    }

    public boolean hasHeader() {
        return header != null;
    }
}
