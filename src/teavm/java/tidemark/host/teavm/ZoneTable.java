package tidemark.host.teavm;

import java.time.Instant;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneOffsetTransitionRule;
import java.time.zone.ZoneOffsetTransitionRule.TimeDefinition;
import java.time.zone.ZoneRules;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TimeZone;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * Runs in the compiler, and writes down the zones of its JDK for {@link Zones}. A line is for all the ids that have the
 * same rules: the ids, a colon, and numbers in base 36. Offsets are in seconds.
 */
final class ZoneTable {
    static final int RADIX = 36;

    /** The clocks by which a yearly rule may give its time. */
    static final List<TimeDefinition> CLOCKS = List.of(TimeDefinition.values());

    private ZoneTable() {}

    static String ofThisJdk() {
        Map<String, List<String>> idsByRules = new TreeSet<>(ZoneId.getAvailableZoneIds())
                .stream()
                        .collect(Collectors.groupingBy(
                                id -> written(ZoneId.of(id)), LinkedHashMap::new, Collectors.toList()));
        return idsByRules.entrySet().stream()
                .map(rules -> String.join(" ", rules.getValue()) + ":" + rules.getKey() + "\n")
                .collect(Collectors.joining());
    }

    private static String written(ZoneId zone) {
        ZoneRules rules = zone.getRules();
        var numbers = new ArrayList<Number>();
        numbers.add(TimeZone.getTimeZone(zone).useDaylightTime() ? 1 : 0);
        numbers.add(rules.getOffset(Instant.MIN).getTotalSeconds());
        numbers.add(rules.getTransitions().size());
        long previous = 0;
        for (ZoneOffsetTransition jump : rules.getTransitions()) {
            numbers.add(jump.toEpochSecond() - previous);
            numbers.add(jump.getOffsetAfter().getTotalSeconds());
            previous = jump.toEpochSecond();
        }
        rules.getTransitionRules().forEach(yearly -> numbers.addAll(numbersOf(yearly)));
        return numbers.stream()
                .map(number -> Long.toString(number.longValue(), RADIX))
                .collect(Collectors.joining(" "));
    }

    private static List<Integer> numbersOf(ZoneOffsetTransitionRule yearly) {
        return List.of(
                yearly.getMonth().getValue(),
                yearly.getDayOfMonthIndicator(),
                yearly.getDayOfWeek() == null ? 0 : yearly.getDayOfWeek().getValue(),
                yearly.getLocalTime().toSecondOfDay(),
                yearly.isMidnightEndOfDay() ? 1 : 0,
                CLOCKS.indexOf(yearly.getTimeDefinition()),
                yearly.getStandardOffset().getTotalSeconds(),
                yearly.getOffsetBefore().getTotalSeconds(),
                yearly.getOffsetAfter().getTotalSeconds());
    }
}
