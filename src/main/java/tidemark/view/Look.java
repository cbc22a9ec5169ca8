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
public record Look(Words words, Setup setup, int width, int height, long day) {
    /** Times of day that are this far apart read as if they were the other way round, or the same. */
    private static final long AMBIGUOUS = Duration.ofHours(12).toMillis();

    private static final long NO_DAY = Long.MIN_VALUE;

    /** For a text that has all these times: if they are far apart, each goes with its date. */
    public Look spanning(long... times) {
        LongSummaryStatistics range = LongStream.of(times)
                .filter(time -> time != Watermark.NONE.time() && time != Watermark.END.time())
                .summaryStatistics();
        return range.getCount() > 1 && range.getMax() - range.getMin() >= AMBIGUOUS
                ? new Look(words, setup, width, height, NO_DAY)
                : this;
    }

    /** Likewise, for a text that has the partitions' watermarks too. */
    public Look spanning(List<PartitionStatus> partitions, long... times) {
        return spanning(LongStream.concat(
                        partitions.stream().mapToLong(each -> each.watermark().time()), LongStream.of(times))
                .toArray());
    }

    public Moments moments() {
        return new Moments(setup.notation().zone());
    }

    public Settings settings() {
        return setup.settings();
    }

    public Look onDayOf(long millis) {
        return new Look(words, setup, width, height, moments().day(millis));
    }

    public Look under(Settings settings) {
        return new Look(words, new Setup(settings, setup.notation()), width, height, day);
    }

    public String say(String key, Object... arguments) {
        return words.say(key, arguments);
    }

    public String time(long millis) {
        return moments().near(millis, day);
    }

    public String span(TimeWindow window) {
        return moments().span(window, day);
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
