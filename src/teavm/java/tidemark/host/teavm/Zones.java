package tidemark.host.teavm;

import static java.util.Objects.requireNonNull;

import java.time.DayOfWeek;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneOffsetTransitionRule;
import java.time.zone.ZoneRules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.stream.Stream;

/** The zones of the JDK that built the jar, read from a {@link ZoneTable} when they are needed. */
final class Zones {
    private static final Map<String, String> WRITTEN = byId(table());
    private static final Map<String, ZoneRules> READ = new HashMap<>();

    private Zones() {}

    /** {@link Patcher} has it return a {@link ZoneTable}. */
    private static native String table();

    private static Map<String, String> byId(String table) {
        var written = new HashMap<String, String>();
        for (int start = 0; start < table.length(); start = table.indexOf("\n", start) + 1) {
            int colon = table.indexOf(":", start);
            String numbers = table.substring(colon + 1, table.indexOf("\n", start));
            for (String id : table.substring(start, colon).split(" ", -1)) {
                written.put(id, numbers);
            }
        }
        return written;
    }

    static Set<String> ids() {
        return WRITTEN.keySet();
    }

    static boolean usesDaylightTime(String id) {
        return WRITTEN.getOrDefault(id, "0").startsWith("1");
    }

    static ZoneRules rulesOf(String id) {
        return READ.computeIfAbsent(id, unread -> read(requireNonNull(WRITTEN.get(id))));
    }

    /** The core never asks what part of an offset is daylight saving, so the first offset stands as the standard one. */
    private static ZoneRules read(String written) {
        PrimitiveIterator.OfLong numbers = Stream.of(written.split(" ", -1))
                .skip(1)
                .mapToLong(number -> Long.parseLong(number, ZoneTable.RADIX))
                .iterator();
        ZoneOffset first = offset(numbers);
        var jumps = new ArrayList<ZoneOffsetTransition>();
        ZoneOffset before = first;
        long second = 0;
        for (long left = numbers.nextLong(); left > 0; left--) {
            second += numbers.nextLong();
            ZoneOffset after = offset(numbers);
            jumps.add(ZoneOffsetTransition.of(LocalDateTime.ofEpochSecond(second, 0, before), before, after));
            before = after;
        }
        var yearly = new ArrayList<ZoneOffsetTransitionRule>();
        while (numbers.hasNext()) {
            yearly.add(yearlyRule(numbers));
        }
        return ZoneRules.of(first, first, List.of(), jumps, yearly);
    }

    private static ZoneOffsetTransitionRule yearlyRule(PrimitiveIterator.OfLong numbers) {
        Month month = Month.of((int) numbers.nextLong());
        int day = (int) numbers.nextLong();
        int weekday = (int) numbers.nextLong();
        return ZoneOffsetTransitionRule.of(
                month,
                day,
                weekday == 0 ? null : DayOfWeek.of(weekday),
                LocalTime.ofSecondOfDay(numbers.nextLong()),
                numbers.nextLong() == 1,
                ZoneTable.CLOCKS.get((int) numbers.nextLong()),
                offset(numbers),
                offset(numbers),
                offset(numbers));
    }

    private static ZoneOffset offset(PrimitiveIterator.OfLong numbers) {
        return ZoneOffset.ofTotalSeconds((int) numbers.nextLong());
    }
}
