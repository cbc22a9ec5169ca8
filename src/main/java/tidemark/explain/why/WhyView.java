package tidemark.explain.why;

import static java.util.Objects.requireNonNull;
import static tidemark.engine.Setting.ALLOWED_LATENESS;
import static tidemark.engine.Setting.IDLENESS;
import static tidemark.engine.Setting.INTERVAL;
import static tidemark.engine.Setting.PARTITIONS;

import java.util.ArrayList;
import java.util.List;
import tidemark.answer.Answer;
import tidemark.answer.PartitionsView;
import tidemark.answer.Wording;
import tidemark.engine.Input;
import tidemark.engine.Placement;
import tidemark.engine.Settings;
import tidemark.engine.Step;
import tidemark.engine.time.Derivation;
import tidemark.engine.time.PartitionStatus;
import tidemark.engine.window.Assignment;
import tidemark.engine.window.WindowStage;
import tidemark.table.Remarks;
import tidemark.text.Durations;
import tidemark.text.Style;

/** A step in plain sentences, with the numbers from its evidence. */
public final class WhyView {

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
        } else {
            explanation.result().ifPresent(number -> view.add("timerFiresAt", number));
        }
        return view.paragraphs;
    }

    /** Only the part that answers one question, for a lesson. */
    public static List<String> aboutWindows(Wording wording, Step step) {
        var view = new WhyView(wording, step);
        view.windows(requireNonNull(step.placement()));
        return view.paragraphs.subList(1, view.paragraphs.size());
    }

    public static List<String> aboutWatermark(Wording wording, Step step) {
        var view = new WhyView(wording, step);
        if (step.placement() == null) {
            view.input();
            view.paragraphs.remove(0);
        } else {
            view.generator(step.placement());
        }
        return view.paragraphs;
    }

    private static String fateOf(Wording wording, Placement placement) {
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
        if (!settings.usesEventTimes()) {
            add(
                    settings.hasWatermarks() ? "ingestion" : "processing",
                    wording.time(step.clock()),
                    Durations.format(placement.timestamp() - step.clock()),
                    time);
        }
        paragraphs.add(AssignmentView.sentence(wording, placement));
    }

    private void fate(Placement placement, Explanation explanation) {
        Assignment last = placement.last();
        String met = wording.watermark(step.before());
        String lastMillisecond = wording.time(last.due().time());
        if (step.before().isNone()) {
            add(!settings.hasWatermarks() ? "neverLate" : "metNone");
            return;
        }
        switch (placement.timeliness()) {
            case IN_ORDER -> add("inOrder", met, lastMillisecond);
            case OUT_OF_ORDER -> add("outOfOrder", met, lastMillisecond, Durations.format(placement.disorder()));
            case BEHIND_WATERMARK -> add("behind", met, lastMillisecond);
            case LATE_BUT_ALLOWED -> {
                Assignment kept = placement.first(WindowStage.COMPLETE);
                add("allowed", met, kept.window(), ALLOWED_LATENESS, wording.time(kept.cleanupTime()));
            }
            case TOO_LATE ->
                add(
                        "tooLate",
                        met,
                        last.window(),
                        wording.time(last.cleanupTime()),
                        ALLOWED_LATENESS,
                        explanation.loss().orElseThrow().forgottenAt(),
                        wording.say(
                                placement.fate() == Placement.Fate.DROPPED
                                        ? "why.then.DROPPED"
                                        : "why.then.SIDE_OUTPUT"));
        }
        misses(placement, explanation);
    }

    private void misses(Placement placement, Explanation explanation) {
        if (placement.isPartlyLost()) {
            Assignment latest = placement.lastMissed();
            add(
                    placement.missedSession() == null ? "missed" : "missedSession",
                    placement.missed().size(),
                    latest.window(),
                    explanation.loss().orElseThrow().forgottenAt());
        }
        if (placement.isLost() && step.wasLeftBehind()) {
            add("wasIdle", placement.partition());
        }
    }

    private void generator(Placement placement) {
        Derivation made = placement.derivation();
        switch (made.origin()) {
            case MAX_TIMESTAMP -> emission(placement, formula("why.fromMax", made));
            case MARKER -> {
                if (made.watermark().isNone()) {
                    add("noMarker", settings.strategy().onlyKey().orElseThrow());
                } else {
                    emission(placement, formula("why.fromMarker", made));
                }
            }
            case BY_HAND -> add("manual");
            case CLOCK -> add("byTicks");
            case NOTHING -> {}
        }
    }

    private String formula(String key, Derivation made) {
        String margin = made.margin() == 0 ? "" : " - " + Durations.format(made.margin());
        return wording.say(key, wording.time(made.from()), Durations.format(made.bound()) + margin, made.watermark());
    }

    private void emission(Placement placement, String formula) {
        PartitionStatus own = step.partitions().get(placement.partition() - 1);
        if (!own.pending().isNone()) {
            add("pending", formula, INTERVAL);
            // An event that is out of order has not changed what is computed, so that was there before it.
            if (settings.get(PARTITIONS) == 1
                    && placement.disorder() > 0
                    && !placement.isTooLate()
                    && own.pending().hasReached(placement.last().cleanupTime())) {
                add("beatTheTick", own.pending());
            }
        } else if (settings.get(PARTITIONS) > 1) {
            add("inPartition", formula, own.number(), own.watermark(), minimum());
        } else {
            add(step.advanced() ? "rises" : "stays", formula, step.watermark());
        }
    }

    private String minimum() {
        List<Integer> holding = step.partitions().stream()
                .filter(each -> each.holdsBack(step.watermark()))
                .map(PartitionStatus::number)
                .toList();
        List<Integer> behind = step.partitions().stream()
                .filter(each -> step.watermark().isAbove(each.watermark()))
                .map(PartitionStatus::number)
                .toList();
        if (!holding.isEmpty() && !behind.isEmpty()) {
            return wording.say("why.leftBehind", step.watermark(), PartitionsView.names(behind));
        }
        return wording.say(
                holding.isEmpty() ? "why.noneAligned" : "why.minimum", step.watermark(), PartitionsView.names(holding));
    }

    private void input() {
        add("input", step.number(), new Remarks(wording, step).input());
        boolean byClock = !settings.hasWatermarks();
        if (step.input() instanceof Input.Timer) {
            add(byClock ? "timerNever" : "timer");
            return;
        }
        if (step.input() instanceof Input.End) {
            add(byClock ? "endByClock" : "end");
            return;
        }
        if (step.input() instanceof Input.Wait wait) {
            add(
                    byClock ? "waitByClock" : settings.strategy().emitsOnTicks() ? "waitTicks" : "wait",
                    wording.onDayOf(step.clock())
                            .spanning(step.clock(), step.clock() - wait.duration())
                            .time(step.clock()),
                    INTERVAL);
        } else {
            add(settings.usesEventTimes() ? "byHand" : "byHandIgnored");
        }
        if (!step.idled().isEmpty()) {
            add("idled", PartitionsView.names(step.idled()), IDLENESS);
        }
        if (!byClock) {
            String moved = wording.say(step.advanced() ? "why.moved" : "why.unmoved", step.before(), step.watermark());
            paragraphs.add(settings.get(PARTITIONS) > 1 ? wording.say("why.both", moved, minimum()) : moved);
        }
    }

    private void firings(Step firer) {
        paragraphs.addAll(FiringView.paragraphs(wording, firer));
    }

    private void outlook(Placement placement, Explanation explanation) {
        explanation
                .stranded()
                .filter(stranded -> stranded.step() != step.number())
                .ifPresent(
                        stranded -> paragraphs.add(FiringView.stranded(wording, stranded.window(), stranded.step())));
        if (explanation.result().isEmpty()
                && !placement.isTooLate()
                && explanation.stranded().isEmpty()) {
            add(
                    settings.windowing().hasDefaultTrigger() ? "unfired" : "unreportedYet",
                    placement.last().window());
        } else if (explanation.result().orElse(step.number()) != step.number()) {
            add("firedLater", explanation.result().getAsInt());
        }
        explanation.loss().ifPresent(loss -> paragraphs.addAll(LossAdvice.paragraphs(wording, placement, loss)));
    }

    private void add(String key, Object... arguments) {
        paragraphs.add(wording.say("why." + key, arguments));
    }
}
