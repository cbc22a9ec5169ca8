package tidemark.data;

import static java.util.Objects.requireNonNull;
import static tidemark.data.Notation.TIME_FORMAT;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.function.IntUnaryOperator;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tidemark.text.Refusal;

/** Dates and times of day, in the spellings that leave no doubt about the instant. */
final class DateTimes {
    private static final Pattern YEAR_FIRST =
            Pattern.compile("([+-]?\\d{4,9})[-/.年](\\d{1,2})[-/.月](\\d{1,2})日?(?:[Tt ] *(.+))?");
    private static final Pattern YEAR_LAST = Pattern.compile("\\d{1,2}[-/.]\\d{1,2}[-/.]\\d{2,4}([T ,].*)?");
    /** A time of day that would be this far from the highest event time is on the other side of midnight. */
    private static final long ACROSS_MIDNIGHT = Duration.ofHours(20).toMillis();

    private static final DateTimeFormatter ZONE_NAME = DateTimeFormatter.ofPattern("z", Locale.ENGLISH);
    private static final String USUAL = "0000-00-00 00:00:00.000000000";
    private static final int SECONDS_END = USUAL.indexOf('.');
    private static final Pattern SPACE_BEFORE_SUFFIX = Pattern.compile(" +(?=[-+A-Za-z])");

    private static final DateTimeFormatter TIME = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .appendPattern("H:m[:s")
            .optionalStart()
            .appendFraction(ChronoField.NANO_OF_SECOND, 1, 9, true)
            .optionalEnd()
            .appendPattern("]['UTC']['GMT'][XXXXX][XXXX][X]['UTC']['GMT']['['VV']']")
            .toFormatter(Locale.US);

    private DateTimes() {}

    static long parse(String text, ReadContext context) {
        if (YEAR_LAST.matcher(text).matches()) {
            throw new Refusal("dayOrMonth", text);
        }
        try {
            Matcher dated = YEAR_FIRST.matcher(text);
            if (!dated.matches()) {
                return ofDay(day -> at(day, text, context.zone()), context);
            }
            IntUnaryOperator part = group -> Integer.parseInt(dated.group(group));
            LocalDate date = date(text, part.applyAsInt(1), part.applyAsInt(2), part.applyAsInt(3));
            return at(date, dated.group(4) == null ? "0:0" : dated.group(4), context.zone());
        } catch (DateTimeException | ArithmeticException unreadable) {
            throw new Refusal(Refusal.Kind.MISPLACED_FIELDS, "time");
        }
    }

    /** The spelling of nearly every dump, {@code 2018-10-01 10:11:22.5} with or without T and Z, is read digit by digit. */
    static OptionalLong parseUsual(String text, ReadContext context) {
        boolean isUtc = text.endsWith("Z");
        int end = text.length() - (isUtc ? 1 : 0);
        if (!isUsual(text, end)) {
            return OptionalLong.empty();
        }
        int hour = digits(text, 11, 2, end);
        int minute = digits(text, 14, 2, end);
        int second = digits(text, 17, 2, end);
        if (hour > 23 || minute > 59 || second > 59) {
            return OptionalLong.empty();
        }
        LocalDate day = date(text, digits(text, 0, 4, end), digits(text, 5, 2, end), digits(text, 8, 2, end));
        LocalDateTime local = day.atTime(hour, minute, second);
        ZoneOffset offset = isUtc ? ZoneOffset.UTC : onlyOffset(local, context.zone());
        return OptionalLong.of(1_000 * local.toEpochSecond(offset) + digits(text, 20, 3, end));
    }

    /** Whether the text up to {@code end} has the usual form, with at most nine digits after a point. */
    private static boolean isUsual(String text, int end) {
        boolean endsInFraction = end > SECONDS_END + 1 && end <= USUAL.length();
        if (end != SECONDS_END && !endsInFraction) {
            return false;
        }
        for (int at = 0; at < end; at++) {
            char wanted = USUAL.charAt(at);
            char found = text.charAt(at);
            boolean fits = wanted == '0' ? found >= '0' && found <= '9' : found == wanted;
            if (!fits && !(wanted == ' ' && found == 'T')) {
                return false;
            }
        }
        return true;
    }

    /** Past the end of the text come zeros. */
    private static int digits(String text, int from, int count, int end) {
        int number = 0;
        for (int at = from; at < from + count; at++) {
            number = 10 * number + (at < end ? text.charAt(at) - '0' : 0);
        }
        return number;
    }

    /** A time in the user's own format. */
    static long parse(String text, DateTimeFormatter format, ReadContext context) {
        try {
            TemporalAccessor parsed = format.parse(text);
            LocalDate date = parsed.query(TemporalQueries.localDate());
            if (date != null && context.settings().get(TIME_FORMAT).namesZone()) {
                return inNamedZone(text, date, parsed, context.zone());
            }
            return date == null
                    ? ofDay(day -> at(day, parsed, context.zone()), context)
                    : at(date, parsed, context.zone());
        } catch (DateTimeException | ArithmeticException unreadable) {
            TimeFormat wanted = context.settings().get(TIME_FORMAT);
            throw new Refusal("notInFormat", text, wanted.text());
        }
    }

    /** CST is in America and in China, and Java would just pick one. The zone that is set settles it, where it has that name. */
    private static long inNamedZone(String text, LocalDate date, TemporalAccessor parsed, ZoneId zone) {
        List<String> words = List.of(text.toUpperCase(Locale.ROOT).split("[^A-Z]+"));
        LocalTime time = parsed.query(TemporalQueries.localTime());
        ZonedDateTime here =
                date.atTime(time == null ? LocalTime.MIDNIGHT : time).atZone(zone);
        if (words.contains(ZONE_NAME.format(here))) {
            return here.toInstant().toEpochMilli();
        }
        ZonedDateTime there = here.withZoneSameLocal(requireNonNull(parsed.query(TemporalQueries.zone())));
        String name = ZONE_NAME.format(there);
        if (!text.matches(".*(UTC|GMT|Z$|[a-z]/[A-Z]).*")
                && (!words.contains(name) || name.matches("CST|CDT|IST|BST|AST"))) {
            throw new Refusal("zoneName", text);
        }
        return at(date, parsed, zone);
    }

    /** A time of day is on the day of the highest event time, or across the midnight next to that. */
    private static long ofDay(ToLongFunction<LocalDate> timeOn, ReadContext context) {
        long highest = context.highest().orElse(context.clock());
        LocalDate today = dayOf(highest, context);
        long time = timeOn.applyAsLong(today);
        if (context.highest().isPresent() && highest - time > ACROSS_MIDNIGHT) {
            return timeOn.applyAsLong(today.plusDays(1));
        }
        boolean hasCrossed = context.highest().isPresent()
                && dayOf(context.lowest(), context).isBefore(today);
        return hasCrossed && time - highest > ACROSS_MIDNIGHT ? timeOn.applyAsLong(today.minusDays(1)) : time;
    }

    static LocalDate dayOf(long time, ReadContext context) {
        return LocalDate.ofInstant(Instant.ofEpochMilli(time), context.zone());
    }

    private static LocalDate date(String text, int year, int month, int day) {
        try {
            return LocalDate.of(year, month, day);
        } catch (DateTimeException impossible) {
            throw new Refusal("noSuchDate", text);
        }
    }

    private static long at(LocalDate date, String timeOfDay, ZoneId zone) {
        String tight = SPACE_BEFORE_SUFFIX.matcher(timeOfDay).replaceAll("");
        tight = tight.replace(',', '.').replaceFirst("z$", "Z");
        String upper = tight.toUpperCase(Locale.ROOT);
        boolean twelveHour = upper.endsWith("AM") || upper.endsWith("PM");
        TemporalAccessor parsed = (twelveHour ? twelveHourTime() : TIME).parse(tight);
        return at(date, parsed, upper.endsWith("UTC") || upper.endsWith("GMT") ? ZoneOffset.UTC : zone);
    }

    /** An offset in the text comes first, then a zone in the text, and then the zone that is set. */
    private static long at(LocalDate date, TemporalAccessor parsed, ZoneId zone) {
        LocalTime time = parsed.query(TemporalQueries.localTime());
        LocalDateTime local = date.atTime(time == null ? LocalTime.MIDNIGHT : time)
                .plus(parsed.query(DateTimeFormatter.parsedExcessDays()));
        ZoneOffset offset = parsed.query(TemporalQueries.offset());
        ZoneId named = parsed.query(TemporalQueries.zoneId());
        return local.toInstant(offset != null ? offset : onlyOffset(local, named != null ? named : zone))
                .toEpochMilli();
    }

    private static DateTimeFormatter twelveHourTime() {
        return new DateTimeFormatterBuilder()
                .parseCaseInsensitive()
                .appendPattern("h:m[:s[.SSS]]a")
                .toFormatter(Locale.US);
    }

    private static ZoneOffset onlyOffset(LocalDateTime local, ZoneId zone) {
        var jump = zone.getRules().getTransition(local);
        if (jump == null) {
            return zone.getRules().getOffset(local);
        }
        String key = jump.isGap() ? "skippedTime" : "repeatedTime";
        throw new Refusal(key, local, zone, jump.getOffsetBefore(), jump.getOffsetAfter());
    }
}
