package tidemark.view;

import java.util.List;
import java.util.TreeSet;
import java.util.stream.LongStream;
import tidemark.analysis.RoundDurations;
import tidemark.engine.Limits;
import tidemark.engine.Settings;
import tidemark.engine.WindowAssigner;
import tidemark.script.Durations;
import tidemark.script.Setting;

/** The settings that the page can try other values of. */
public enum Slider {
    MAX_OUT_OF_ORDERNESS(Setting.MAX_OUT_OF_ORDERNESS),
    WINDOW(Setting.WINDOW),
    ALLOWED_LATENESS(Setting.ALLOWED_LATENESS);

    private static final int STOPS = 30;

    private final Setting setting;

    Slider(Setting setting) {
        this.setting = setting;
    }

    public String word() {
        return setting.word();
    }

    public Settings apply(Settings settings, String text) {
        return settings.with(draft -> {
            switch (this) {
                case MAX_OUT_OF_ORDERNESS -> draft.maxOutOfOrderness = Durations.parse(text);
                case ALLOWED_LATENESS -> draft.allowedLateness = Durations.parse(text);
                case WINDOW -> {
                    draft.window = resized(settings.window(), Durations.parsePositive(text));
                    draft.offset %= draft.window.period();
                }
            }
        });
    }

    private static WindowAssigner resized(WindowAssigner window, long size) {
        if (window instanceof WindowAssigner.Sliding sliding) {
            return new WindowAssigner.Sliding(size, Math.min(size, sliding.slide()));
        }
        return window instanceof WindowAssigner.Session
                ? new WindowAssigner.Session(size)
                : new WindowAssigner.Tumbling(size);
    }

    boolean matters(Settings settings) {
        return this == MAX_OUT_OF_ORDERNESS
                ? settings.generatesWatermarks()
                : this == WINDOW || settings.time() != Settings.Time.PROCESSING;
    }

    long valueIn(Settings settings) {
        return switch (this) {
            case MAX_OUT_OF_ORDERNESS -> settings.maxOutOfOrderness();
            case WINDOW -> settings.window().size();
            case ALLOWED_LATENESS -> settings.allowedLateness();
        };
    }

    /** Round values from nothing to about three times what the run has now, with its own among them. */
    List<Long> stops(Settings settings) {
        long scale = Math.min(
                Limits.TIME / 10, Math.max(valueIn(settings), settings.window().size()));
        long stride = RoundDurations.roundUp(Math.max(1, 3 * scale / STOPS));
        var stops = new TreeSet<>(List.of(valueIn(settings)));
        LongStream.rangeClosed(this == WINDOW ? 1 : 0, STOPS).forEach(stop -> stops.add(stop * stride));
        return List.copyOf(stops);
    }
}
