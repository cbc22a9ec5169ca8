package tidemark.text;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import tidemark.engine.Setting;
import tidemark.engine.Settings;
import tidemark.engine.window.TimeWindow;
import tidemark.engine.window.WallClock;

/** Times, as they read in one zone. A time on the reader's day goes without its date. */
public record ZonedTimes(ZoneId zone) {
    private static final long SECOND = 1_000;
    private static final long MINUTE = 60_000;
    private static final long DAY = 86_400_000;

    public static ZonedTimes of(Settings settings) {
        return new ZonedTimes(settings.get(Setting.ZONE));
    }

    /** The local day, counted from 1970-01-01. */
    public long day(long millis) {
        return Math.floorDiv(local(millis), DAY);
    }

    public String date(long millis) {
        return LocalDate.ofEpochDay(day(millis)).toString();
    }

    /** {@code 10:11:22.000} */
    public String time(long millis) {
        return timeOfDay((int) Math.floorMod(local(millis), DAY));
    }

    private static String timeOfDay(int millis) {
        int seconds = millis / 1_000;
        char[] text = {0, 0, ':', 0, 0, ':', 0, 0, '.', (char) ('0' + millis / 100 % 10), 0, 0};
        put(text, 0, seconds / 3_600);
        put(text, 3, seconds / 60 % 60);
        put(text, 6, seconds % 60);
        put(text, 10, millis % 100);
        return new String(text);
    }

    /** {@code 2018-10-01 10:11:22.000} */
    public String full(long millis) {
        return date(millis) + " " + time(millis);
    }

    public String near(long millis, long day) {
        long local = local(millis);
        return Math.floorDiv(local, DAY) == day ? timeOfDay((int) (local - day * DAY)) : full(millis);
    }

    /** For a narrow column: {@code -1d 23:59:51.000}. */
    public String offsetFrom(long millis, long day) {
        long days = day(millis) - day;
        return days == 0 ? time(millis) : (days > 0 ? "+" : "") + days + "d " + time(millis);
    }

    /** {@code [10:11:21, 10:11:24)} */
    public String span(TimeWindow window, long day) {
        int length = isWhole(window, SECOND) ? 8 : 12;
        boolean isLong = window.end() - window.start() >= DAY;
        if (isLong && isWhole(window, MINUTE)) {
            length = 5;
        }
        String start = time(window.start()).substring(0, length);
        String end = time(window.end()).substring(0, length);
        return "[" + (isLong || day(window.start()) != day ? date(window.start()) + " " : "") + start + ", "
                + (isLong ? date(window.end()) + " " : "") + end + ")";
    }

    /** Ways to write a window, from the fullest: {@code [10:11:33, :36)}, and beside a time in that minute {@code [:33, :36)}. */
    public List<String> shortSpans(TimeWindow window, long day) {
        long size = window.end() - window.start();
        String start = time(window.start());
        String end = time(window.end());
        if (size >= DAY) {
            return List.of(span(window, day));
        }
        if (size >= MINUTE) {
            String minutes = "[" + start.substring(0, 5) + ", " + end.substring(0, 5) + ")";
            return List.of(isWhole(window, MINUTE) ? minutes : span(window, day));
        }
        String rest = ", " + withoutZeros(end).substring(5) + ")";
        return List.of(
                "[" + withoutZeros(start) + rest, "[" + withoutZeros(start).substring(5) + rest);
    }

    private static String withoutZeros(String time) {
        return time.endsWith(".000") ? time.substring(0, 8) : time.replaceFirst("0+$", "");
    }

    /** The time as the zone's wall clock counts it. */
    public long local(long millis) {
        return WallClock.wallTime(millis, zone);
    }

    private boolean isWhole(TimeWindow window, long unit) {
        return local(window.start()) % unit == 0 && local(window.end()) % unit == 0;
    }

    private static void put(char[] text, int at, int twoDigits) {
        text[at] = (char) ('0' + twoDigits / 10);
        text[at + 1] = (char) ('0' + twoDigits % 10);
    }
}
