package tidemark.view;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import tidemark.analysis.Difference;
import tidemark.analysis.Excerpt;
import tidemark.analysis.Run;
import tidemark.analysis.Summary;
import tidemark.engine.Engine;
import tidemark.engine.Placement;
import tidemark.engine.Settings;
import tidemark.engine.Step;
import tidemark.engine.Watermark;
import tidemark.engine.WindowState;

/** The answers that show a run as it stands. */
public final class RunView {
    /** How many rows a list shows unless all are asked for. */
    public static final int SHORT_LIST = 15;

    /** A list is aligned this many rows at a time, so that one of any length fits in memory. */
    private static final int LONG_LIST = 10_000;

    private RunView() {}

    public static void table(Answer answer, Collection<Step> steps) {
        var printer = new TablePrinter(answer.wording());
        steps.forEach(printer::fit);
        steps.forEach(step -> printer.print(step, answer::line));
    }

    public static void summary(Answer answer, Summary summary) {
        answer.say(
                "table.summaryEvents", summary.events(), summary.accepted(), summary.dropped(), summary.sideOutput());
        if (summary.partlyLost() > 0) {
            answer.say(Style.BAD, "table.summaryPartly", summary.partlyLost(), summary.lost());
        }
        answer.say(
                summary.repeatFirings() == 0 ? "table.summaryWindows" : "table.summaryRepeats",
                summary.windowsFired(),
                summary.windowsOpen(),
                summary.repeatFirings());
    }

    public static void windows(Answer answer, Engine engine, int limit) {
        Wording wording = answer.wording();
        if (engine.liveWindows() == 0) {
            answer.say("table.noWindows");
            return;
        }
        var rows = new ArrayList<>(List.of(answer.heading("table.windowsHeading")));
        Stream.concat(engine.keptWindows().limit(limit / 2), engine.openWindows())
                .limit(limit)
                .forEach(state -> rows.add(List.of(
                        state.key(),
                        wording.span(state.window()),
                        Remarks.contents(wording, state),
                        waitsFor(wording, state))));
        answer.grid(rows, Style.DIM);
        if (engine.liveWindows() >= rows.size()) {
            answer.say(Style.DIM, "table.more", engine.liveWindows() - rows.size() + 1L, "windows all");
        }
        if (wording.settings().time() != Settings.Time.PROCESSING) {
            answer.say("table.watermarkIs", wording.watermark(engine.watermark()));
        }
    }

    private static String waitsFor(Wording wording, WindowState state) {
        if (state.isComplete()) {
            return wording.say("table.keptUntil", wording.time(state.cleanupTime()));
        }
        return wording.settings().time() == Settings.Time.PROCESSING
                ? wording.say("table.firesAtClock", wording.time(state.window().end()))
                : wording.say("table.firesAt", wording.time(state.window().lastMillisecond()));
    }

    /** The events that some result lacks, each with the last window that it missed. */
    public static void late(Answer answer, Run run, int limit) {
        var page = new ArrayList<Step>();
        long lost = 0;
        for (Step step : run.steps()) {
            if (step.placement() != null && step.placement().isLost() && lost++ < limit) {
                page.add(step);
            }
            if (page.size() == LONG_LIST) {
                lostEvents(answer, page);
                page.clear();
            }
        }
        if (!page.isEmpty()) {
            lostEvents(answer, page);
        }
        if (lost == 0) {
            answer.say("table.noLate");
        } else if (lost > limit) {
            answer.say(Style.DIM, "table.more", lost - limit, "late all");
        }
    }

    private static void lostEvents(Answer answer, List<Step> steps) {
        var rows = new ArrayList<>(List.of(answer.heading("table.lateHeading")));
        for (Step step : steps) {
            Placement placement = requireNonNull(step.placement());
            Wording wording = answer.wording()
                    .spanning(placement.eventTime(), step.before().time());
            rows.add(List.of(
                    Integer.toString(step.number()),
                    placement.event().key(),
                    wording.time(placement.eventTime()),
                    wording.span(placement
                            .missed()
                            .get(placement.missed().size() - 1)
                            .window()),
                    wording.watermark(step.before()),
                    Remarks.fate(wording, placement)));
        }
        answer.grid(rows, Style.DIM);
    }

    /** What a {@code set} changed. */
    public static void difference(Answer answer, Difference difference) {
        Summary before = difference.before();
        Summary after = difference.after().summary();
        events(answer, difference.saved(), "table.saved");
        events(answer, difference.lost(), "table.lost");
        for (Difference.Moved moved : difference.moved().items()) {
            String key = moved.after() == Difference.NEVER
                    ? "table.firesNever"
                    : moved.before() == Difference.NEVER
                            ? "table.firesNew"
                            : moved.before() == Difference.NOT_FIRED
                                    ? "table.firesNow"
                                    : moved.after() == Difference.NOT_FIRED
                                            ? "table.firesNoLonger"
                                            : moved.after() < moved.before()
                                                    ? "table.firesEarlier"
                                                    : "table.firesLater";
            answer.item(
                    difference.hasOtherWindows() ? key + "Other" : key,
                    moved.key(),
                    answer.wording().span(moved.window()),
                    moved.before(),
                    moved.after());
        }
        if (difference.moved().omitted() > 0) {
            answer.item("table.moreWindows", difference.moved().omitted());
        }
        if (!difference.isMatched()) {
            answer.item("table.unmatched");
        }
        if (!before.equals(after)) {
            totals(answer, before, after);
        } else if (difference.saved().total()
                        + difference.lost().total()
                        + difference.moved().total()
                == 0) {
            answer.item(difference.hasOtherWindows() ? "table.otherWindows" : "table.sameTotals");
        }
    }

    public static void totals(Answer answer, Summary before, Summary after) {
        answer.item(
                "table.totals",
                change(before.lost(), after.lost()),
                change(before.windowsFired(), after.windowsFired()),
                change(before.windowsOpen(), after.windowsOpen()));
    }

    private static void events(Answer answer, Excerpt<Difference.Changed> steps, String key) {
        for (Difference.Changed changed : steps.items()) {
            Placement is = changed.is();
            String now = is.isPartlyLost()
                    ? answer.wording().say("table.nowPartly", Remarks.fate(answer.wording(), is))
                    : answer.wording()
                            .say(
                                    is.isLost()
                                            ? "table.nowTooLate"
                                            : changed.was().isTooLate() ? "table.nowAccepted" : "table.nowComplete");
            answer.item(key, changed.step(), is.event().key(), answer.wording().time(is.eventTime()), now);
        }
        if (steps.omitted() > 0) {
            answer.item(key + "More", steps.omitted());
        }
    }

    private static String change(long before, long after) {
        return before == after ? Long.toString(after) : before + " -> " + after;
    }

    /** The status line. What changes most often comes first, in case the rest does not fit. */
    public static List<String> status(
            Wording wording, Watermark watermark, int clients, boolean clockRuns, String lesson) {
        String time = watermark.isNone() || watermark.isEnd()
                ? wording.watermark(watermark)
                : wording.zoned().full(watermark.time());
        return List.of(
                (lesson.isEmpty() ? "" : lesson + " · ") + "watermark " + time + " · "
                        + wording.say("table.clients", clients) + " · "
                        + wording.say(clockRuns ? "table.clockRuns" : "table.clockStopped"),
                String.join(" · ", wording.settingsInBrief()));
    }
}
