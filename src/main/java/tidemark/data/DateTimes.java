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
    private static final int SECONDS_END = "2018-10-01 10:11:22".length();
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
        if (!hasUsualPunctuation(text, end)) {
            return OptionalLong.empty();
        }
        int year = digits(text, 0, 4);
        int month = digits(text, 5, 7);
        int day = digits(text, 8, 10);
        int hour = digits(text, 11, 13);
        int minute = digits(text, 14, 16);
        int second = digits(text, 17, SECONDS_END);
        int fraction = digits(text, SECONDS_END + 1, end);
        boolean hasNegative = (year | month | day | hour | minute | second | fraction) < 0;
        if (hasNegative || hour > 23 || minute > 59 || second > 59) {
            return OptionalLong.empty();
        }
        LocalDateTime local = date(text, year, month, day).atTime(hour, minute, second);
        ZoneOffset offset = isUtc ? ZoneOffset.UTC : onlyOffset(local, context.zone());
        return OptionalLong.of(1_000 * local.toEpochSecond(offset) + millisOf(fraction, end - SECONDS_END - 1));
    }

    /** The text up to {@code end} stops after the seconds, or has a point and one to nine more characters. */
    private static boolean hasUsualPunctuation(String text, int end) {
        boolean hasFraction = end > SECONDS_END + 1 && end <= SECONDS_END + 10 && text.charAt(SECONDS_END) == '.';
        return (end == SECONDS_END || hasFraction)
                && text.charAt(4) == '-'
                && text.charAt(7) == '-'
                && (text.charAt(10) == ' ' || text.charAt(10) == 'T')
                && text.charAt(13) == ':'
                && text.charAt(16) == ':';
    }

    /** Negative if anything there is no digit. */
    private static int digits(String text, int from, int to) {
        int number = 0;
        for (int at = from; at < to; at++) {
            char digit = text.charAt(at);
            if (digit < '0' || digit > '9') {
                return -1;
            }
            number = 10 * number + digit - '0';
        }
        return number;
    }

    /** .5 is 500 ms, and .123456 is 123. */
    private static long millisOf(int fraction, int places) {
        long millis = 1_000L * fraction;
        for (int place = 0; place < places; place++) {
            millis /= 10;
        }
        return millis;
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
