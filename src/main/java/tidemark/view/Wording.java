package tidemark.view;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.LongStream;
import tidemark.engine.PartitionStatus;
import tidemark.engine.Settings;
import tidemark.engine.TimeWindow;
import tidemark.engine.Watermark;
import tidemark.script.Setting;
import tidemark.script.Setup;

/**
 * What a view needs to know besides the values that it shows.
 *
 * @param day the day whose times go without a date
 */
public record Wording(Messages messages, Setup setup, int width, int height, long day) {
    /** Times of day that are this far apart read as if they were the other way round, or the same. */
    private static final long AMBIGUOUS = Duration.ofHours(12).toMillis();

    private static final long NO_DAY = Long.MIN_VALUE;

    /** For a text that has all these times: if they are far apart, each goes with its date. */
    public Wording spanning(long... times) {
        LongSummaryStatistics range = LongStream.of(times)
                .filter(time -> time != Watermark.NONE.time() && time != Watermark.END.time())
                .summaryStatistics();
        return range.getCount() > 1 && range.getMax() - range.getMin() >= AMBIGUOUS
                ? new Wording(messages, setup, width, height, NO_DAY)
                : this;
    }

    /** Likewise, for a text that has the partitions' watermarks too. */
    public Wording spanning(List<PartitionStatus> partitions, long... times) {
        return spanning(LongStream.concat(
                        partitions.stream().mapToLong(each -> each.watermark().time()), LongStream.of(times))
                .toArray());
    }

    public ZonedTimes zoned() {
        return new ZonedTimes(setup.notation().zone());
    }

    public Settings settings() {
        return setup.settings();
    }

    public Wording onDayOf(long millis) {
        return new Wording(messages, setup, width, height, zoned().day(millis));
    }

    public Wording under(Settings settings) {
        return new Wording(messages, new Setup(settings, setup.notation()), width, height, day);
    }

    public String say(String key, Object... arguments) {
        return messages.say(key, arguments);
    }

    public String time(long millis) {
        return zoned().near(millis, day);
    }

    public String span(TimeWindow window) {
        return zoned().span(window, day);
    }

    public String watermark(Watermark watermark) {
        if (watermark.isNone() || watermark.isEnd()) {
            return say(watermark.isNone() ? "table.none" : "table.endOfTime");
        }
        return time(watermark.time());
    }

    /** The settings that a reader needs to follow the rows: the two main ones, and any that are not the default. */
    public List<String> settingsInBrief() {
        var brief = new ArrayList<String>();
        if (settings().generatesWatermarks()) {
            brief.add("maxOutOfOrderness " + Setting.MAX_OUT_OF_ORDERNESS.valueIn(setup));
        }
        brief.add(Setting.WINDOW.valueIn(setup));
        for (Setting setting : Setting.values()) {
            boolean isSaid = setting == Setting.MAX_OUT_OF_ORDERNESS || setting == Setting.WINDOW;
            if (!isSaid && !setting.splitsLines() && !setting.isDefaultIn(setup)) {
                brief.add(setting.word() + " " + setting.valueIn(setup));
            }
        }
        return brief;
    }
}
