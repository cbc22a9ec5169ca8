package tidemark.explain.doctor;

import static tidemark.engine.Setting.FILTER;
import static tidemark.engine.Setting.GENERATOR;
import static tidemark.engine.Setting.MARKER;

import java.util.Optional;
import tidemark.engine.Engine;
import tidemark.engine.Setting;
import tidemark.engine.time.Due;
import tidemark.engine.time.GeneratorKind;
import tidemark.engine.time.Watermark;
import tidemark.engine.time.WatermarkHold;
import tidemark.engine.window.WindowState;
import tidemark.explain.doctor.Finding.Report;
import tidemark.explain.trial.Trial;
import tidemark.run.Replay;

/** The findings about events that come, and would fire a window, but make no watermark. */
record MissingWatermarks(Replay replay) {

    Optional<Finding> find() {
        Engine engine = replay.engine();
        WindowState window = engine.windows().nextToFire().orElse(null);
        if (window == null && isNeverEnded(engine)) {
            var report = Report.of("doctor.neverEnded", replay.summary().windowsOpen());
            return Optional.of(new Finding(report, Fix.setting(GENERATOR, GeneratorKind.builtIn())));
        }
        if (window == null || !replay.settings().usesEventTimes()) {
            return Optional.empty();
        }
        Due due = engine.forecast().waitsFor(window).due().orElseThrow();
        WatermarkHold hold = engine.forecast().holdBefore(due.time());
        if (hold.reason() == WatermarkHold.Reason.NONE_MADE) {
            var report = Report.of(
                    "doctor.noWatermarks",
                    replay.summary().events(),
                    replay.summary().windowsOpen());
            return Optional.of(new Finding(report, Fix.setting(GENERATOR, GeneratorKind.builtIn())));
        }
        return hold.needsInput() ? filterFirst(window, due).or(() -> noMarker(window, due)) : Optional.empty();
    }

    /** A count trigger fires without watermarks, but only a watermark ends a window. */
    private boolean isNeverEnded(Engine engine) {
        return replay.settings().usesEventTimes()
                && engine.windows()
                        .open()
                        .findFirst()
                        .filter(oldest -> engine.forecast()
                                        .holdBefore(oldest.cleanupTime())
                                        .reason()
                                == WatermarkHold.Reason.NONE_MADE)
                        .isPresent();
    }

    private Optional<Finding> filterFirst(WindowState window, Due due) {
        if (replay.summary().filtered() == 0) {
            return Optional.empty();
        }
        return watermarkUnder(FILTER, Setting.Filter.AFTER, due).map(better -> {
            Watermark now = replay.engine().watermark();
            long filtered = replay.summary().filtered();
            var report = Report.of("doctor.filterFirst", filtered, now, better, window.key(), window.window());
            return new Finding(report.spanning(now.time(), better.time()), Fix.setting(FILTER, Setting.Filter.AFTER));
        });
    }

    private Optional<Finding> noMarker(WindowState window, Due due) {
        String marker = replay.settings().strategy().onlyKey().orElse(null);
        if (marker == null
                || replay.run().events().anyMatch(event -> event.key().equals(marker))) {
            return Optional.empty();
        }
        return watermarkUnder(MARKER, Optional.empty(), due).map(better -> {
            var report = Report.of("doctor.noMarker", marker, better, window.key(), window.window());
            return new Finding(report, Fix.setting(MARKER, Optional.empty()));
        });
    }

    /** The watermark under another setting, if that reaches what the window waits for. */
    private <T> Optional<Watermark> watermarkUnder(Setting<T> setting, T value, Due due) {
        Replay trial = Trial.ofWatermarks(replay.run().with(setting, value));
        trial.forEachRemaining(step -> {});
        return Optional.of(trial.engine().watermark()).filter(watermark -> watermark.hasReached(due.time()));
    }
}
