package tidemark.host.teavm;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.zone.ZoneRules;
import java.util.Set;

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
    static long toSeconds(Duration duration) {
        return duration.getSeconds();
    }

    @Supplies(value = "java.time.LocalDate", isStatic = true)
    static LocalDate ofInstant(Instant instant, ZoneId zone) {
        return instant.atZone(zone).toLocalDate();
    }
}
