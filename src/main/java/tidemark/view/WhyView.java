package tidemark.view;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tidemark.analysis.Explanation;
import tidemark.analysis.Remedy;
import tidemark.engine.Firing;
import tidemark.engine.Generator;
import tidemark.engine.Input;
import tidemark.engine.PartitionStatus;
import tidemark.engine.Placement;
import tidemark.engine.Settings;
import tidemark.engine.Step;
import tidemark.engine.WindowAssigner;
import tidemark.script.Durations;
import tidemark.script.Setting;

/** A step in plain sentences, with the numbers from its evidence. */
public final class WhyView {
    private static final int FIRINGS = 4;

    /** A wild time that would take more than this to keep is not worth a bound. */
    private static final long LONGEST_REMEDY = Duration.ofDays(1).toMillis();

    private final Wording wording;
    private final Settings settings;
    private final Step step;
    private final List<String> paragraphs = new ArrayList<>();

    private WhyView(Wording wording, Step step) {
        Placement placement = step.placement();
        this.wording = placement == null
                ? wording.spanning(step.before().time(), step.watermark().time())
                : wording.onDayOf(placement.timestamp())
                        .spanning(
                                placement.eventTime(),
                                placement.timestamp(),
                                placement.highest(),
                                step.before().time());
        this.settings = wording.settings();
        this.step = step;
    }

    public static void print(Answer answer, Explanation explanation) {
        List<String> paragraphs = paragraphs(answer.wording(), explanation);
        answer.prose(paragraphs.get(0), Style.BOLD, 0);
        paragraphs.stream().skip(1).forEach(answer::bullet);
    }

    /** A headline, and then one paragraph for each thing that happened. */
    public static List<String> paragraphs(Wording wording, Explanation explanation) {
        var view = new WhyView(wording, explanation.step());
        Placement placement = explanation.step().placement();
        if (placement == null) {
            view.input();
        } else {
            view.windows(placement);
            view.fate(placement, explanation);
            view.generator(placement);
        }
        view.firings(explanation.step());
        explanation.passage().ifPresent(passage -> {
            view.add("passage", view.wording.time(passage.clock()), view.wording.watermark(passage.watermark()));
            view.firings(passage);
        });
        if (placement != null) {
            view.outlook(placement, explanation);
        }
        return view.paragraphs;
    }

    /** Only the part that answers one question, for a lesson. */
    static List<String> aboutFate(Wording wording, Explanation explanation) {
        var view = new WhyView(wording, explanation.step());
        view.fate(requireNonNull(explanation.step().placement()), explanation);
        return view.paragraphs;
    }

    static List<String> aboutWatermark(Wording wording, Step step) {
        var view = new WhyView(wording, step);
        if (step.placement() == null) {
            view.input();
            view.paragraphs.remove(0);
        } else {
            view.generator(step.placement());
        }
        return view.paragraphs;
    }

    static String fateOf(Wording wording, Placement placement) {
        return wording.say(
                placement.isPartlyLost()
                        ? "why.partlyLost"
                        : "why." + placement.fate().name());
    }

    private void windows(Placement placement) {
        add(
                "event",
                step.number(),
                placement.event().key(),
                wording.time(placement.eventTime()),
                fateOf(wording, placement));
        String time = wording.time(placement.timestamp());
        if (settings.time() != Settings.Time.EVENT) {
            add(
                    settings.time() == Settings.Time.INGESTION ? "ingestion" : "processing",
                    wording.time(step.clock()),
                    Durations.format(settings.transit()),
                    time);
        }
        Placement.Assignment last = placement.last();
        String size = Durations.format(settings.window().size());
        String grid = settings.offset() == 0
                ? wording.say("why.epoch")
                : wording.say("why.epochPlus", Durations.format(settings.offset()));
        if (settings.window() instanceof WindowAssigner.Sliding sliding) {
            add(
                    "sliding",
                    size,
                    Durations.format(sliding.slide()),
                    grid,
                    time,
                    placement.assignments().size(),
                    wording.span(placement.assignments().get(0).window()),
                    wording.span(last.window()));
        } else if (settings.window() instanceof WindowAssigner.Tumbling) {
            add("tumbling", size, grid, time, wording.span(last.window()));
        } else {
            String own = wording.span(
                    settings.window().assign(placement.timestamp(), 0).get(0));
            add(
                    last.merged().isEmpty() ? "session" : "merged",
                    size,
                    own,
                    wording.messages().list(last.merged().stream().map(wording::span)),
                    wording.span(last.window()));
        }
    }

    private void fate(Placement placement, Explanation explanation) {
        Placement.Assignment last = placement.last();
        String met = wording.watermark(step.before());
        String lastMillisecond = wording.time(last.window().lastMillisecond());
        if (step.before().isNone()) {
            add(settings.time() == Settings.Time.PROCESSING ? "neverLate" : "metNone");
            return;
        }
        switch (placement.timeliness()) {
            case IN_ORDER -> add("inOrder", met, lastMillisecond);
            case OUT_OF_ORDER -> add("outOfOrder", met, lastMillisecond, Durations.format(placement.disorder()));
            case BEHIND_WATERMARK -> add("behind", met, lastMillisecond);
            case LATE_BUT_ALLOWED -> {
                Placement.Assignment kept = placement.first(Placement.WindowStage.COMPLETE);
                add(
                        "allowed",
                        met,
                        wording.span(kept.window()),
                        Durations.format(settings.allowedLateness()),
                        wording.time(kept.cleanupTime()));
            }
            case TOO_LATE ->
                add(
                        "tooLate",
                        met,
                        wording.span(last.window()),
                        wording.time(last.cleanupTime()),
                        Durations.format(settings.allowedLateness()),
                        explanation.forgottenAt().orElseThrow(),
                        wording.say("why.then." + placement.fate().name()));
        }
        if (placement.isPartlyLost()) {
            Placement.Assignment latest =
                    placement.missed().get(placement.missed().size() - 1);
            add(
                    placement.missedSession() == null ? "missed" : "missedSession",
                    (long) placement.missed().size(),
                    wording.span(latest.window()),
                    explanation.forgottenAt().orElseThrow());
        }
        if (placement.isLost() && step.wasLeftBehind()) {
            add("wasIdle", placement.partition());
        }
    }

    private void generator(Placement placement) {
        if (!settings.generatesWatermarks()) {
            if (settings.time() != Settings.Time.PROCESSING) {
                add(settings.time() == Settings.Time.EVENT ? "manual" : "byTicks");
            }
            return;
        }
        if (placement.computed().isNone()) {
            add("noMarker", String.valueOf(settings.marker()));
            return;
        }
        boolean punctuated = settings.emit() == Settings.Emit.PUNCTUATED;
        String formula = wording.say(
                punctuated ? "why.fromMarker" : "why.fromMax",
                wording.time(punctuated ? placement.timestamp() : placement.currentMaxTimestamp()),
                Durations.format(settings.maxOutOfOrderness())
                        + (settings.generator() == Generator.BOUNDED ? " - 1ms" : ""),
                wording.watermark(placement.computed()));
        PartitionStatus own = step.partitions().get(placement.partition() - 1);
        if (!own.pending().isNone()) {
            add("pending", formula, Durations.format(settings.interval()));
            // An event that is out of order has not changed what is computed, so that was there before it.
            if (settings.partitions() == 1
                    && placement.disorder() > 0
                    && !placement.isTooLate()
                    && own.pending().hasReached(placement.last().cleanupTime())) {
                add("beatTheTick", wording.watermark(own.pending()));
            }
        } else if (settings.partitions() > 1) {
            add("inPartition", formula, own.number(), wording.watermark(own.watermark()), minimum());
        } else {
            add(step.advanced() ? "rises" : "stays", formula, wording.watermark(step.watermark()));
        }
    }

    private String minimum() {
        List<Integer> holding = step.partitions().stream()
                .filter(each -> each.holdsBack(step.watermark()))
                .map(PartitionStatus::number)
                .toList();
        return wording.say(
                holding.isEmpty() ? "why.noneAligned" : "why.minimum",
                wording.watermark(step.watermark()),
                PartitionsView.names(holding));
    }

    private void input() {
        add("input", step.number(), new Remarks(wording, step).input());
        boolean byClock = settings.time() == Settings.Time.PROCESSING;
        if (step.input() instanceof Input.End) {
            add(byClock ? "endByClock" : "end");
            return;
        }
        if (step.input() instanceof Input.Wait wait) {
            add(
                    byClock ? "waitByClock" : settings.emitsOnTicks() ? "waitTicks" : "wait",
                    wording.onDayOf(step.clock())
                            .spanning(step.clock(), step.clock() - wait.duration())
                            .time(step.clock()),
                    Durations.format(settings.interval()));
        } else {
            add(settings.time() == Settings.Time.EVENT ? "byHand" : "byHandIgnored");
        }
        if (!step.idled().isEmpty()) {
            add("idled", PartitionsView.names(step.idled()), Durations.format(settings.idleness()));
        }
        if (!byClock) {
            String moved = wording.say(
                    step.advanced() ? "why.moved" : "why.unmoved",
                    wording.watermark(step.before()),
                    wording.watermark(step.watermark()));
            paragraphs.add(settings.partitions() > 1 ? wording.say("why.both", moved, minimum()) : moved);
        }
    }

    private void firings(Step firer) {
        firer.fired().stream().limit(FIRINGS).forEach(firing -> paragraphs.add(firing(wording, firing)));
        if (firer.fired().size() > FIRINGS) {
            add("moreFirings", (long) firer.fired().size() - FIRINGS, firer.number());
        }
    }

    static String firing(Wording wording, Firing firing) {
        return wording.say(
                "why.fired." + firing.cause().name(),
                firing.key(),
                wording.span(firing.window()),
                firing.state().count(),
                wording.watermark(firing.watermark()),
                wording.time(firing.window().lastMillisecond()));
    }

    private void outlook(Placement placement, Explanation explanation) {
        if (explanation.result().isEmpty() && !placement.isTooLate()) {
            add("unfired", wording.span(placement.last().window()));
        } else if (explanation.result().orElse(step.number()) != step.number()) {
            add("firedLater", explanation.result().getAsInt());
        }
        explanation
                .wild()
                .ifPresent(wild -> add(
                        wild.isAhead() ? "wildAhead" : "wildBehind",
                        wild.steps().nextSetBit(0),
                        Durations.format(wild.distance())));
        explanation
                .lateness()
                .filter(lateness -> explanation.wild().isEmpty() || lateness.value() < LONGEST_REMEDY)
                .ifPresent(lateness -> remedies(placement, explanation.bound(), lateness));
    }

    private void remedies(Placement placement, Optional<Remedy> bound, Remedy lateness) {
        String aim = wording.say(
                placement.isTooLate() && placement.assignments().size() == 1 ? "why.aimKeep" : "why.aimComplete");
        add(
                bound.isPresent() ? "remedies" : "remedy",
                aim,
                line(Setting.ALLOWED_LATENESS, lateness),
                bound.map(each -> line(Setting.MAX_OUT_OF_ORDERNESS, each)).orElse(""));
        if (!lateness.fits() || !bound.map(Remedy::fits).orElse(true)) {
            add("noRoom");
        }
    }

    /** Only what the console would take is given as a line to type. */
    private String line(Setting setting, Remedy remedy) {
        String value = setting.word() + " " + DoctorView.value(wording, remedy);
        return remedy.fits() ? "`set " + value + "`" : wording.say("why.unfit", value);
    }

    private void add(String key, Object... arguments) {
        paragraphs.add(wording.say("why." + key, arguments));
    }
}
