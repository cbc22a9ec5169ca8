package tidemark.data;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tidemark.text.Refusal;

/** Dates and times of day, in the spellings that leave no doubt about the instant. */
final class DateTimes {
    private static final Pattern YEAR_FIRST =
            Pattern.compile("([+-]?\\d{4,9})[-/.年](\\d{1,2})[-/.月](\\d{1,2})日?(?:[Tt ] *(.+))?");
    private static final Pattern YEAR_LAST = Pattern.compile("\\d{1,2}[-/.]\\d{1,2}[-/.]\\d{2,4}([T ,].*)?");
    private static final Pattern PLAIN_TIME = Pattern.compile("([01]\\d|2[0-3]):\\d\\d:\\d\\d(\\.\\d{1,9})?");
    private static final Pattern SPACE_BEFORE_SUFFIX = Pattern.compile(" +(?=[-+A-Za-z])");

    private static final DateTimeFormatter TIME = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .appendPattern("H:m[:s")
            .optionalStart()
            .appendFraction(ChronoField.NANO_OF_SECOND, 1, 9, true)
            .optionalEnd()
            .appendPattern("]['UTC']['GMT'][XXXXX][XXXX][X]['['VV']']")
            .toFormatter(Locale.US);

    private DateTimes() {}

    static long parse(String text, ReadContext context) {
        if (YEAR_LAST.matcher(text).matches()) {
            throw new Refusal("dayOrMonth", text);
        }
        try {
            Matcher dated = YEAR_FIRST.matcher(text);
            if (!dated.matches()) {
                long today = context.highest().orElse(context.clock());
                return at(LocalDate.ofInstant(Instant.ofEpochMilli(today), context.zone()), text, context.zone());
            }
            var date = date(
                    text,
                    Integer.parseInt(dated.group(1)),
                    Integer.parseInt(dated.group(2)),
                    Integer.parseInt(dated.group(3)));
            return at(date, dated.group(4) == null ? "0:0" : dated.group(4), context.zone());
        } catch (DateTimeException | ArithmeticException unreadable) {
            throw new Refusal("time");
        }
    }

    private static LocalDate date(String text, int year, int month, int day) {
        try {
            return LocalDate.of(year, month, day);
        } catch (DateTimeException impossible) {
            throw new Refusal("noSuchDate", text);
        }
    }

    private static long at(LocalDate date, String timeOfDay, ZoneId zone) {
        // The usual spelling needs none of the search for a zone below.
        if (PLAIN_TIME.matcher(timeOfDay).matches()) {
            LocalDateTime local = date.atTime(LocalTime.parse(timeOfDay));
            return local.toInstant(onlyOffset(local, zone)).toEpochMilli();
        }
        String tight = SPACE_BEFORE_SUFFIX
                .matcher(timeOfDay)
                .replaceAll("")
                .replace(',', '.')
                .replaceFirst("z$", "Z");
        String upper = tight.toUpperCase(Locale.ROOT);
        boolean twelveHour = upper.endsWith("AM") || upper.endsWith("PM");
        TemporalAccessor parsed = (twelveHour ? twelveHourTime() : TIME).parse(tight);
        LocalDateTime local =
                date.atTime(LocalTime.from(parsed)).plus(parsed.query(DateTimeFormatter.parsedExcessDays()));
        ZoneOffset offset = parsed.query(TemporalQueries.offset());
        if (offset == null) {
            offset = upper.endsWith("UTC") || upper.endsWith("GMT") ? ZoneOffset.UTC : onlyOffset(local, zone);
        }
        return local.toInstant(offset).toEpochMilli();
    }

    private static DateTimeFormatter twelveHourTime() {
        return new DateTimeFormatterBuilder()
                .parseCaseInsensitive()
                .appendPattern("h:m[:s[.SSS]]a")
                .toFormatter(Locale.US);
    }

    private static ZoneOffset onlyOffset(LocalDateTime local, ZoneId zone) {
        List<ZoneOffset> offsets = zone.getRules().getValidOffsets(local);
        if (offsets.isEmpty()) {
            var gap = zone.getRules().getTransition(local);
            throw new Refusal(
                    "skippedTime",
                    local.toString(),
                    zone.getId(),
                    gap.getOffsetBefore().getId(),
                    gap.getOffsetAfter().getId());
        }
        if (offsets.size() > 1) {
            throw new Refusal(
                    "repeatedTime",
                    local.toString(),
                    zone.getId(),
                    offsets.get(0).getId(),
                    offsets.get(1).getId());
        }
        return offsets.get(0);
    }
}
