package tidemark.host.teavm;

import static java.time.temporal.ChronoField.MICRO_OF_SECOND;
import static java.time.temporal.ChronoField.MILLI_OF_SECOND;
import static java.time.temporal.ChronoField.NANO_OF_SECOND;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoField;
import java.time.zone.ZoneRules;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What TeaVM's {@code java.time} lacks. Its own zones are older than the JDK's, and all but the first one used are wrong. */
final class TimeMethods {
    private static final String PROVIDER = "java.time.zone.JodaRulesProvider";

    private TimeMethods() {}

    @Supplies(PROVIDER)
    static Set<String> provideZoneIds(Object provider) {
        return Zones.ids();
    }

    @Supplies(PROVIDER)
    static ZoneRules provideRules(Object provider, String id, boolean forCaching) {
        return Zones.rulesOf(id);
    }

    @Supplies(value = "tidemark.engine.window.WallClock", isStatic = true)
    static boolean usesDaylightTime(ZoneId zone) {
        return Zones.usesDaylightTime(zone.getId());
    }

    @Supplies("java.time.Duration")
    @SuppressWarnings("JavaDurationGetSecondsToToSeconds") // This is toSeconds.
    static long toSeconds(Duration duration) {
        return duration.getSeconds();
    }

    @Supplies(value = "java.time.LocalDate", isStatic = true)
    static LocalDate ofInstant(Instant instant, ZoneId zone) {
        return instant.atZone(zone).toLocalDate();
    }

    /**
     * TeaVM cannot read a fraction that follows other digits, as in {@code yyyyMMddHHmmssSSS}, but it can a number of
     * milliseconds. Its names of zones are not the JVM's, so a user's format with one is refused rather than misread.
     */
    @Supplies(value = "tidemark.data.TimeFormat", isStatic = true)
    static DateTimeFormatterBuilder withPattern(DateTimeFormatterBuilder builder, String pattern) {
        if (pattern.replaceAll("'[^']*'", "").matches(".*[zv].*")) {
            throw new IllegalArgumentException("Zone names are not supported in a browser");
        }
        Matcher fraction =
                Pattern.compile("((?:[^']|'[^']*')*?s)((?:SSS){1,3})(?!S)(.*)").matcher(pattern);
        if (!fraction.matches()) {
            return builder.appendPattern(pattern);
        }
        int digits = fraction.group(2).length();
        ChronoField field =
                List.of(MILLI_OF_SECOND, MICRO_OF_SECOND, NANO_OF_SECOND).get(digits / 3 - 1);
        return builder.appendPattern(fraction.group(1))
                .appendValue(field, digits)
                .appendPattern(fraction.group(3));
    }
}
