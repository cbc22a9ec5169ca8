package tidemark.data;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Locale;
import tidemark.text.Refusal;

/** The {@code timeFormat} setting: the {@code DateTimeFormatter} pattern that the user's job has. */
public record TimeFormat(String text) {
    public static final TimeFormat AUTO = new TimeFormat("auto");

    /** It is tried on a time of its own, since many a pattern formats well and cannot be read back. */
    public static TimeFormat parse(String text) {
        if (text.equalsIgnoreCase(AUTO.text)) {
            return AUTO;
        }
        var format = new TimeFormat(text);
        try {
            DateTimeFormatter formatter = format.formatter();
            TemporalAccessor read = formatter.parse(
                    formatter.format(ZonedDateTime.of(2021, 6, 23, 21, 15, 3, 0, ZoneId.of("Europe/Berlin"))));
            String letters = text.replaceAll("'[^']*'", "");
            boolean hasDate = read.query(TemporalQueries.localDate()) != null;
            boolean hasTime = read.query(TemporalQueries.localTime()) != null;
            if (hasDate != letters.matches(".*[yuYMLdD].*")
                    || hasTime != letters.matches(".*[HhKkmsS].*")
                    || !(hasDate || hasTime)) {
                throw new Refusal("timeFormatPartial", text);
            }
        } catch (IllegalArgumentException | DateTimeException malformed) {
            throw new Refusal("timeFormat", text, String.valueOf(malformed.getMessage()));
        }
        return format;
    }

    boolean namesZone() {
        return text.indexOf('z') >= 0 && text.replaceAll("'[^']*'", "").indexOf('z') >= 0;
    }

    /** Strict, or 30 February would quietly be the 28th. */
    DateTimeFormatter formatter() {
        return withPattern(new DateTimeFormatterBuilder().parseCaseInsensitive(), text)
                .parseDefaulting(ChronoField.ERA, 1)
                .toFormatter(Locale.ENGLISH)
                .withResolverStyle(ResolverStyle.STRICT);
    }

    private static DateTimeFormatterBuilder withPattern(DateTimeFormatterBuilder builder, String pattern) {
        return builder.appendPattern(pattern);
    }
}
