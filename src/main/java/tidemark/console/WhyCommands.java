package tidemark.console;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import tidemark.analysis.Comparison;
import tidemark.analysis.Diagnosis;
import tidemark.analysis.Doctor;
import tidemark.analysis.Explanation;
import tidemark.analysis.RowOrder;
import tidemark.analysis.Run;
import tidemark.analysis.Tuning;
import tidemark.analysis.Waiting;
import tidemark.script.Line;
import tidemark.script.Refusal;
import tidemark.script.Setting;
import tidemark.script.Setup;
import tidemark.script.Spelling;
import tidemark.view.CompareView;
import tidemark.view.DoctorView;
import tidemark.view.Style;
import tidemark.view.TimelineView;
import tidemark.view.TuneView;
import tidemark.view.WaitingView;
import tidemark.view.WhyView;

/** The commands that explain the run, or try it otherwise. None of them changes it. */
final class WhyCommands {
    private static final int MOST_VALUES = 6;
    private static final int DIFFERENCES = 6;

    /** A value to compare: in quotes, or a window with its durations, or one word. */
    private static final Pattern VALUE =
            Pattern.compile("(?i)\"([^\"]+)\"|'([^']+)'|(sliding\\s+\\S+\\s+\\S+|(?:tumbling|session)\\s+\\S+|\\S+)");

    private final CurrentRun current;
    private final Screen screen;

    WhyCommands(CurrentRun current, Screen screen) {
        this.current = current;
        this.screen = screen;
    }

    void why(Line.Call call) {
        if (isEmpty()) {
            return;
        }
        if (!call.text().isEmpty()) {
            Explanation explanation = Explanation.of(current.run(), current.stepNumber(call.text()));
            WhyView.print(screen.answer(), explanation);
            return;
        }
        Waiting.of(current.replay(), current.clockRuns())
                .ifPresentOrElse(
                        waiting -> WaitingView.print(
                                screen.answer(), waiting, current.replay().hint()),
                        () -> screen.answer()
                                .say("why.nothingWaits", current.run().size()));
    }

    void doctor() {
        if (!isEmpty()) {
            List<Diagnosis> diagnoses = Doctor.examining(
                            current.run(), current.setup().notation().zone())
                    .diagnoses();
            DoctorView.print(screen.answer(), diagnoses);
        }
    }

    void compare(Line.Call call) {
        Setting setting = Setting.named(call.words().get(0));
        var values = new ArrayList<String>();
        VALUE.matcher(call.rest())
                .results()
                .forEach(value -> values.add(
                        value.group(1) != null
                                ? value.group(1)
                                : value.group(2) != null ? value.group(2) : value.group(3)));
        boolean all = setting != Setting.MARKER && values.remove("all");
        if (values.isEmpty() || values.size() > MOST_VALUES) {
            throw values.isEmpty() ? call.command().misuse() : new Refusal("tooManyValues", MOST_VALUES);
        }
        if (setting.splitsLines() || setting == Setting.ZONE) {
            throw new Refusal("compareOnEntry", setting.word());
        }
        if (values.size() == 1) {
            values.add(0, setting.valueIn(current.setup()));
        }
        List<Setup> setups = values.stream()
                .map(value -> setting.apply(current.setup(), value))
                .toList();
        if (!isEmpty()) {
            Comparison comparison = Comparison.of(
                    setups.stream()
                            .map(setup -> current.run().under(setup.settings()))
                            .toList(),
                    all ? 100_000 : DIFFERENCES);
            CompareView.print(
                    screen.answer(),
                    setting,
                    setups.stream().map(setting::valueIn).toList(),
                    comparison,
                    all);
        }
    }

    void tune(Line.Call call) {
        String typed = call.text().isEmpty() ? "100" : call.text().replaceFirst(" ?%$", "");
        BigDecimal percent = typed.matches("\\d{1,3}(\\.\\d{1,9})?") ? new BigDecimal(typed) : BigDecimal.ZERO;
        if (percent.signum() == 0 || percent.compareTo(BigDecimal.valueOf(100)) > 0) {
            throw new Refusal("percent", call.text());
        }
        if (current.replay().summary().events() == 0) {
            screen.answer().say("console.empty");
            return;
        }
        if (!current.run().settings().generatesWatermarks()) {
            screen.answer().say("tune.noBound");
            return;
        }
        Doctor doctor = Doctor.examiningTimes(current.run());
        if (!doctor.diagnoses().isEmpty()) {
            DoctorView.print(screen.answer(), doctor.diagnoses());
        }
        if (doctor.mended().size() > 0) {
            tune(doctor.mended(), percent, !doctor.diagnoses().isEmpty());
        }
    }

    private void tune(Run run, BigDecimal percent, boolean isMended) {
        if (isMended) {
            screen.answer().say(Style.DIM, "doctor.next");
            screen.joinNext();
        }
        RowOrder order = RowOrder.of(run);
        if (order != RowOrder.ARRIVAL) {
            screen.answer().say("tune." + order.name());
            return;
        }
        Tuning tuning = Tuning.of(
                run,
                percent,
                done -> screen.progress(current.wording(screen.display()).say("tune.progress", done)));
        screen.progress("");
        TuneView.print(screen.answer().under(run.settings()), tuning, percent);
    }

    void timeline(Line.Call call) {
        List<String> words = call.words();
        if (words.size() > 2) {
            throw call.command().misuse();
        }
        if (!isEmpty()) {
            int from = words.isEmpty() ? 1 : current.stepNumber(words.get(0));
            int to = words.size() < 2 ? Integer.MAX_VALUE : Spelling.number(words.get(1), from, Integer.MAX_VALUE);
            TimelineView.print(
                    screen.answer(),
                    current.run(),
                    from,
                    Math.min(to, current.run().size()));
        }
    }

    /** Says so if there is nothing to look at. */
    private boolean isEmpty() {
        if (current.isEmpty()) {
            screen.answer().say("console.empty");
        }
        return current.isEmpty();
    }
}
