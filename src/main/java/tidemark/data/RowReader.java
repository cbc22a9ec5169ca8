package tidemark.data;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tidemark.engine.Input;
import tidemark.engine.Settings;
import tidemark.text.JsonFramer;
import tidemark.text.Margin;
import tidemark.text.Message;
import tidemark.text.Refusal;
import tidemark.text.Spaces;

/** Reads events out of one source's rows, whatever their shape. It remembers the source's header and separator. */
public final class RowReader {
    /** What Tidemark writes has these names, and reads back under any settings. */
    private static final List<String> SAVED_NAMES = List.of("@key", "@time", "@value");

    private static final Layout SAVED = Layout.of(Columns.DEFAULT);

    private final RowShape shape = new RowShape();
    private RowFormat format = new RowFormat(Settings.DEFAULTS, false);
    private @Nullable Header header;
    private Separator previous = Separator.COMMA;
    private boolean expectsData;
    private boolean saidFields;
    private boolean hasReadJson;
    private long rows;

    /** Whether a line reads as an event on its own. */
    public static boolean reads(String line, ReadContext context) {
        Supplier<EventRow> reading = () -> new RowReader().read(line, Input.NO_PARTITION, context);
        return line.length() <= TextLines.MAX_LENGTH / 128
                && Refusal.unlessRefused(reading).isPresent();
    }

    /** Returns the row's event, or throws a {@link Refusal}. */
    public EventRow read(String text, int partition, ReadContext context) {
        follow(context.settings());
        if (format.pattern != null && !text.startsWith("{\"@key\":")) {
            return foundIn(text, format.groups, format.pattern.fields(text), partition, context);
        }
        if (header != null) {
            return underHeader(header, text, partition, context);
        }
        // Kafka's consumer prints a key that is JSON as the first column.
        if (JsonRow.isObject(text) && !(Separator.TAB.isIn(text) && format.columns.isNumbered())) {
            return json(JsonRow.parse(Spaces.strip(text)), partition, context);
        }
        Words words = format.needsNames ? Words.of(text) : null;
        if (words != null && words.has(format.columns.names().getOrDefault(Role.TIME, ""))) {
            return foundIn(text, words.names(), words.fields(), partition, context);
        }
        return withoutHeader(text, partition, context);
    }

    /** The event of a {@link PlainRow}, if one may follow the rows that were read. Else null. */
    public @Nullable EventRow readIfPlain(String text, ReadContext context) {
        follow(context.settings());
        boolean applies = format.isDefault && previous == Separator.COMMA && header == null && shape.isKnown();
        EventRow row = applies ? PlainRow.read(text) : null;
        if (row != null) {
            rows++;
        }
        return row;
    }

    public boolean hasPattern() {
        return format.pattern != null;
    }

    private EventRow underHeader(Header names, String text, int partition, ReadContext context) {
        List<String> fields = names.separator().splitAll(text);
        Layout roles = format.layoutFor(names.names());
        shape.checkUnderHeader(fields.size(), roles);
        shape.checkNotCut(text, fields, roles);
        boolean isFirst = !shape.isKnown();
        EventRow row =
                format.fields.event(Separator.withoutEmptyEnd(fields), roles, names.separator(), partition, context);
        count(fields, roles);
        return isFirst ? row.noting(ArrivalColumn.suggestion(names, roles, fields, row, true, context)) : row;
    }

    private EventRow withoutHeader(String text, int partition, ReadContext context) {
        JsonFramer.checkStartsNoArray(text);
        if (isBehindMargin(Spaces.strip(text), context)) {
            throw new Refusal(Refusal.Kind.NOT_AN_EVENT, "notAnEvent");
        }
        Layout roles = format.layoutFor(List.of());
        Separator separator = format.separator.splitting(text, roles, previous);
        List<String> fields = separator.splitAll(text);
        FieldReader.checkKeyIsNoTime(fields, roles, text);
        format.fields.checkMillisOrValue(fields, roles, separator, text);
        shape.checkLikeFirstRow(fields.size(), roles);
        shape.checkNotCut(text, fields, roles);
        EventRow row = format.fields.event(Separator.withoutEmptyEnd(fields), roles, separator, partition, context);
        count(fields, roles);
        if (expectsData && format.needsNames) {
            throw new Refusal("noHeader", format.columns.text());
        }
        previous = separator;
        return row;
    }

    /** What was pasted in front of a row must not become part of its key. In data, only a prompt is taken for that. */
    private boolean isBehindMargin(String line, ReadContext context) {
        int prompt = line.indexOf('>');
        String bare = expectsData && prompt < 0 ? line : Margin.removedFrom(line);
        int margin = line.length() - bare.length();
        return margin > 0 && (!expectsData || prompt < margin) && reads(bare, context);
    }

    private EventRow json(JsonRow row, int partition, ReadContext context) {
        List<String> names = row.names();
        hasReadJson = true;
        if (names.size() <= SAVED_NAMES.size() && names.equals(SAVED_NAMES.subList(0, names.size()))) {
            return FieldReader.PLAIN.event(row.fields(), SAVED, Separator.COMMA, partition, context);
        }
        if (!saidFields
                && format.columns.isDefault()
                && Role.TIME.candidatesIn(names).isEmpty()) {
            row.checkWrapsNoList();
        }
        return named(names, row.fields(), partition, context);
    }

    /** Fields that a pattern found, or a line's words. Unlike JSON, such a line does not show that it was cut short. */
    private EventRow foundIn(String text, List<String> names, List<String> fields, int partition, ReadContext context) {
        shape.checkNotCut(text, fields, format.layoutFor(names));
        return named(names, fields, partition, context);
    }

    /** A row that brings its own names. If they leave a choice, the first says which were taken. */
    private EventRow named(List<String> names, List<String> fields, int partition, ReadContext context) {
        Layout roles = format.layoutFor(names);
        EventRow row = format.fields.event(fields, roles, Separator.COMMA, partition, context);
        count(fields, roles);
        if (saidFields) {
            return row;
        }
        saidFields = true;
        var all = new Header(names, Separator.COMMA);
        if (all.unused(roles).isEmpty()) {
            return row;
        }
        return row.noting(Optional.of(all.describe(roles, false)))
                .noting(ArrivalColumn.suggestion(all, roles, fields, row, false, context));
    }

    /** The first row that is read shows what the others should look like. */
    private void count(List<String> fields, Layout roles) {
        if (!shape.isKnown()) {
            roles.filter().checkFieldsOf(fields);
            shape.learn(fields.size(), roles.field(Role.TIME, fields));
        }
        rows++;
    }

    @SuppressWarnings("ReferenceEquality")
    private void follow(Settings settings) {
        if (settings != format.settings) {
            var changed = new RowFormat(settings, expectsData);
            if (!changed.readsSameColumnsAs(format)) {
                shape.forget();
            }
            format = changed;
        }
    }

    /** Whether a line has those two in their places, even if the rest of it would be refused. */
    public boolean hasKeyAndTime(String text, ReadContext context) {
        follow(context.settings());
        try {
            Layout roles = format.layoutFor(header == null ? List.of() : header.names());
            Separator separator =
                    header == null ? format.separator.splitting(text, roles, previous) : header.separator();
            List<String> fields = separator.split(text);
            return format.pattern == null
                    && !roles.field(Role.KEY, fields).isEmpty()
                    && Times.isTime(format.fields.timeIn(fields, roles), context);
        } catch (Refusal unreadable) {
            return false;
        }
    }

    /** From here on every row is data, even if the header is refused: its rows must not be read by guesswork. */
    public Message adopt(Header found, Settings under) {
        follow(under);
        boolean followsFewEvents = header == null && rows > 0 && rows <= 3;
        header = found;
        shape.forget();
        Message columnsTaken = found.describe(format.layoutFor(found.names()), true);
        return followsFewEvents ? Message.of("console.headerAfterEvents", columnsTaken, rows) : columnsTaken;
    }

    public void expectData() {
        if (!expectsData) {
            expectsData = true;
            format = new RowFormat(format.settings, true);
        }
    }

    /** The next row is the last, and no line break says that it is whole. */
    public void expectNoLineBreak() {
        shape.expectNoLineBreak();
    }

    /** Whether a row that was refused is a Kafka record without a value, among others that are JSON. */
    public boolean isTombstone(String text) {
        boolean mayBeJson = hasReadJson || format.columns.goesIntoJson() || (expectsData && !hasRead() && !hasHeader());
        return mayBeJson && Debezium.isTombstone(Spaces.strip(text), format.columns);
    }

    public boolean isData() {
        return expectsData || header != null;
    }

    /** The separator of the header, or else of the last row. */
    public Separator separator() {
        return header == null ? previous : header.separator();
    }

    public boolean hasHeader() {
        return header != null;
    }

    /** Whether any row has been read, so that the layout is known to suit this source. */
    public boolean hasRead() {
        return rows > 0;
    }
}
