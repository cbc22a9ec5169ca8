package tidemark.data;

import static tidemark.data.Notation.COLUMNS;
import static tidemark.data.Notation.SEPARATOR;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tidemark.engine.Input;
import tidemark.engine.Settings;
import tidemark.text.Refusal;

/**
 * The search for how rows that were refused would read. Each way of cutting them gives columns. One of those must be a
 * time in every row; the key is one whose values repeat, or none. What it finds has been tried on all the rows given.
 *
 * @param first the first row's event, under those settings
 * @param cleanLine that row as {@code key,time,value}, if it had to be cut into words
 */
public record LayoutAdvice(Settings settings, Input.Event first, Optional<String> cleanLine) {
    private static final long EARLIEST = Instant.parse("1990-01-01T00:00:00Z").toEpochMilli();
    private static final long LATEST = Instant.parse("2100-01-01T00:00:00Z").toEpochMilli();

    /** Kafka Connect puts one around a record, and kcat another around that. */
    private static final int MOST_ENVELOPES = 2;

    public static Optional<LayoutAdvice> forRows(List<String> lines, ReadContext context) {
        List<String> rows = lines.stream()
                .flatMap(line -> ToolOutput.tuplesIn(line).stream())
                .filter(row -> !ToolOutput.isBorder(row) && !ToolOutput.isRemark(row) && !ToolOutput.isHeading(row))
                .dropWhile(row -> !row.matches("(?s).*\\d.*"))
                .distinct()
                .toList();
        // Real dates are looked for first. Only where no row has one do a lesson's small numbers count as times.
        boolean isSmall = rows.stream().noneMatch(row -> row.matches("(?s).*(\\d{9}|\\d[-/:.]\\d+[-/:.]\\d).*"));
        return rows.isEmpty()
                ? Optional.empty()
                : guesses(rows, isSmall, context)
                        .flatMap(guess -> tried(guess, rows, isSmall, context).stream())
                        .findFirst()
                        .filter(advice -> !advice.settings.equals(context.settings()));
    }

    private static Stream<Settings> guesses(List<String> rows, boolean isSmall, ReadContext context) {
        Settings settings = context.settings();
        if (JsonRow.isObject(rows.get(0))) {
            return inJson(rows.get(0), settings.get(COLUMNS), MOST_ENVELOPES)
                    .map(columns -> settings.with(COLUMNS, columns));
        }

        Stream<Settings> separated = Notation.separators(settings).stream()
                .flatMap(separator -> ColumnSearch.byNumber(
                                rows.stream().map(separator::splitIfPossible).toList())
                        .guesses(settings));
        Stream<Settings> plain = Stream.of(Separator.PIPE, Separator.SPACE)
                .filter(separator -> rows.stream()
                        .allMatch(row -> !Separator.COMMA.isIn(row)
                                && separator.splitIfPossible(row).size() <= 3))
                .map(separator -> settings.with(SEPARATOR, separator));
        Stream<Settings> inWords =
                ColumnSearch.byName(rows.stream().map(Words::of).toList()).guesses(settings);
        if (rows.stream().anyMatch(Words::isMoreThanFields)) {
            return inWords;
        }
        // Nearly any text has a small number somewhere. It is a time only in a row that starts as an event does.
        Stream<Settings> atAStretch = inWords.filter(
                guess -> !isSmall || rows.get(0).matches("(?s)[^\\s,\"]+[, ] ?[\\d:.]+[\\s;#(（`*].*|\\d+ +\\S+"));
        return Stream.of(separated, plain, atAStretch).flatMap(each -> each);
    }

    /** The names that were asked for, or else Debezium's, in the object itself or in one that it is the envelope of. */
    private static Stream<Columns> inJson(String text, Columns asked, int envelopes) {
        JsonRow row = Refusal.unlessRefused(() -> JsonRow.parse(text)).orElse(null);
        if (row == null || envelopes < 0) {
            return Stream.empty();
        }
        Stream<Columns> own = asked.isPositional() ? Debezium.columnsOf(row).stream() : Stream.of(asked);
        Stream<Columns> inner = row.names().stream()
                .filter(name -> JsonRow.isObject(row.text(name)))
                .flatMap(name -> inJson(row.text(name), asked, envelopes - 1).map(columns -> columns.inside(name)));
        return Stream.concat(own, inner);
    }

    private static Optional<LayoutAdvice> tried(
            Settings guess, List<String> rows, boolean isSmall, ReadContext context) {
        var reader = new RowReader();
        return Refusal.unlessRefused(() -> {
            List<Input.Event> events = rows.stream()
                    .filter(row -> !Debezium.hasNoRow(row, guess.get(COLUMNS)))
                    .map(row -> reader.read(row, Input.NO_PARTITION, context.under(guess))
                            .event())
                    .toList();
            boolean isSound = events.stream()
                    .mapToLong(event -> guess.millis(event.time()))
                    .allMatch(time -> isSmall || (time >= EARLIEST && time < LATEST));
            return isSound && !events.isEmpty()
                    ? new LayoutAdvice(guess, events.get(0), clean(rows.get(0), guess.get(COLUMNS)))
                    : null;
        });
    }

    private static Optional<String> clean(String row, Columns columns) {
        if (JsonRow.isObject(row) || !columns.needsHeader() || columns.hasNoKey()) {
            return Optional.empty();
        }
        Words words = Words.of(row);
        return Optional.of(Stream.of(Role.KEY, Role.TIME, Role.VALUE)
                .map(role -> words.names().indexOf(columns.names().get(role)))
                .filter(at -> at >= 0)
                .map(words.fields()::get)
                .map(field -> Separator.COMMA.isIn(field) ? Separator.quoted(field) : field)
                .collect(Collectors.joining(",")));
    }
}
