package tidemark.view;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tidemark.engine.Firing;
import tidemark.engine.Input;
import tidemark.engine.Placement;
import tidemark.engine.Settings;
import tidemark.engine.Step;
import tidemark.engine.Watermark;
import tidemark.engine.WindowState;
import tidemark.script.Durations;
import tidemark.script.ScriptWriter;
import tidemark.script.Spelling;

/** What a row says in words. The terminal, Markdown and the page share these. */
record Remarks(Look look, Step step) {
    private static final int MOST = 6;

    /**
     * A few words about a row.
     *
     * @param isOptional whether it may be left out for lack of room
     */
    record Remark(String text, Style style, boolean isAboutEvent, boolean isOptional) {
        static Remark of(String text, Style style) {
            return new Remark(text, style, true, false);
        }
    }

    static String secondTime(Settings settings) {
        return settings.time() == Settings.Time.EVENT ? "currentMaxTimestamp" : Spelling.of(settings.time()) + " time";
    }

    /** The time that stands under the heading {@link #secondTime(Settings)}. */
    static long secondTime(Settings settings, Placement placement) {
        return settings.time() == Settings.Time.EVENT ? placement.currentMaxTimestamp() : placement.timestamp();
    }

    static String label(Look look, Firing firing) {
        return look.say(firing.isFirst() ? "table.fire" : "table.refire");
    }

    static String contents(Look look, WindowState state) {
        String count = Long.toString(state.count());
        return state.sum() == null
                ? look.say("table.count", count)
                : look.say("table.countAndSum", count, state.sum().toPlainString());
    }

    /** A window's lowest and highest event times. If either needs its date, both get one. */
    static String range(Look look, WindowState state, long day) {
        Moments moments = look.moments();
        return moments.day(state.min()) == day && moments.day(state.max()) == day
                ? look.say("table.range", moments.time(state.min()), moments.time(state.max()))
                : look.say("table.range", moments.full(state.min()), moments.full(state.max()));
    }

    /** What follows the key of an event that has a value. */
    static String value(Placement placement) {
        BigDecimal value = placement.event().value();
        return value == null ? "" : " (" + value.toPlainString() + ")";
    }

    /** An input that is not an event, much as it was typed. */
    String input() {
        if (step.input() instanceof Input.ManualWatermark manual) {
            String partition = manual.partition() == Input.NO_PARTITION ? "" : "@" + manual.partition() + " ";
            return partition + "watermark "
                    + look.time(manual.time().millis(look.settings().unit()));
        }
        return step.isNumbered()
                ? ScriptWriter.line(step.input(), look.setup().notation())
                : look.say("table.timePasses");
    }

    /** The window column. */
    String window(Placement placement) {
        if (placement.isTooLate()) {
            return look.say("table." + placement.fate().name());
        }
        int more = placement.assignments().size() - 1;
        return look.moments().shortSpan(placement.last().window(), look.day()) + (more > 0 ? " +" + more : "");
    }

    Remark verdict() {
        Placement placement = step.placement();
        if (placement == null) {
            String about = aboutInput();
            return new Remark(about, Style.DIM, false, about.isEmpty());
        }
        Placement.Assignment last = placement.last();
        if (placement.isPartlyLost()) {
            return Remark.of(missed(placement), Style.BAD);
        }
        return switch (placement.timeliness()) {
            case IN_ORDER -> new Remark(look.say("table.inOrder"), Style.DIM, true, true);
            case OUT_OF_ORDER ->
                Remark.of(look.say("table.outOfOrder", Durations.format(placement.disorder())), Style.WARN);
            case BEHIND_WATERMARK -> Remark.of(look.say("table.behind", look.span(last.window())), Style.WARN);
            case LATE_BUT_ALLOWED -> Remark.of(lateButAllowed(placement), Style.WARN);
            case TOO_LATE ->
                Remark.of(
                        look.say("table.tooLate", look.span(last.window()), look.time(last.cleanupTime())), Style.BAD);
        };
    }

    private String missed(Placement placement) {
        List<Placement.Assignment> missed = placement.missed();
        return look.say(
                placement.missedSession() == null ? "table.missed" : "table.missedSession",
                (long) missed.size(),
                (long) placement.assignments().size(),
                look.span(missed.get(0).window()));
    }

    /** What became of an event, in a word or three. */
    static String fate(Look look, Placement placement) {
        if (!placement.isPartlyLost()) {
            return look.say("table." + placement.fate().name());
        }
        return placement.missedSession() == null
                ? look.say("table.fateMissed", (long) placement.missed().size(), (long)
                        placement.assignments().size())
                : look.say("table.fateSplit");
    }

    private String lateButAllowed(Placement placement) {
        Placement.Assignment kept = placement.first(Placement.Found.COMPLETE);
        return look.say("table.lateButAllowed", look.span(kept.window()), look.time(kept.cleanupTime()));
    }

    private String aboutInput() {
        boolean byEvent = look.settings().time() == Settings.Time.EVENT;
        if (step.input() instanceof Input.ManualWatermark) {
            return step.advanced() ? "" : look.say(byEvent ? "table.noAdvance" : "table.noEffect");
        }
        if (step.input() instanceof Input.End) {
            return step.watermark().isEnd() ? "" : look.say("table.endFiresNothing");
        }
        return "";
    }

    /** The clock, on a row that moved it. */
    String clock() {
        boolean moved = step.input() instanceof Input.Wait || !step.isNumbered();
        // Time that passes by itself may run on for long after the moment that matters.
        long clock = step.isNumbered() || step.fired().isEmpty()
                ? step.clock()
                : step.fired().get(step.fired().size() - 1).clock();
        return moved ? look.say("table.clock", look.moments().time(clock)) : "";
    }

    /** Whatever else the step did, but for firing and forgetting. */
    List<Remark> others() {
        var remarks = new ArrayList<Remark>();
        Placement placement = step.placement();
        if (placement != null) {
            aboutWindows(placement, remarks);
            Watermark pending = step.partitions().get(placement.partition() - 1).pending();
            if (!pending.isNone()) {
                remarks.add(Remark.of(look.say("table.pending", look.watermark(pending)), Style.DIM));
            }
        }
        if (!step.idled().isEmpty()) {
            remarks.add(Remark.of(look.say("table.idle", PartitionsView.names(step.idled())), Style.WARN));
        }
        return remarks;
    }

    /** Each partition's watermark, where there are several. */
    List<Remark> partitions() {
        if (step.partitions().size() == 1
                || look.settings().time() == Settings.Time.PROCESSING
                || step.watermark().isEnd()) {
            return List.of();
        }
        return List.of(Remark.of(PartitionsView.inBrief(look, step.partitions(), step.watermark()), Style.DIM));
    }

    private void aboutWindows(Placement placement, List<Remark> remarks) {
        Placement.Assignment last = placement.last();
        if (!last.merged().isEmpty() && !last.merged().contains(last.window())) {
            String key = last.merged().size() == 1 ? "table.extend" : "table.merge";
            remarks.add(Remark.of(
                    look.say(key, look.words().list(last.merged().stream().map(look::span)), look.span(last.window())),
                    Style.PLAIN));
        }
        if (placement.isPartlyLost() && placement.timeliness() == Placement.Timeliness.LATE_BUT_ALLOWED) {
            remarks.add(Remark.of(lateButAllowed(placement), Style.WARN));
        }
    }

    /** Without allowedLateness a window is forgotten as it fires, which needs no line of its own. */
    List<Remark> forgotten() {
        if (look.settings().allowedLateness() == 0
                || look.settings().time() == Settings.Time.PROCESSING
                || step.watermark().isEnd()) {
            return List.of();
        }
        List<WindowState> kept = step.forgotten();
        var remarks = new ArrayList<Remark>();
        for (WindowState state : kept.subList(0, Math.min(MOST, kept.size()))) {
            remarks.add(Remark.of(
                    look.say("table.forget", state.key(), look.span(state.window()), look.time(state.cleanupTime())),
                    Style.DIM));
        }
        if (kept.size() > MOST) {
            remarks.add(Remark.of(look.say("table.forgetMore", (long) kept.size() - MOST), Style.DIM));
        }
        return remarks;
    }

    /** All of them, in the order in which they are printed. */
    List<String> all() {
        return Stream.of(List.of(verdict()), others(), partitions(), forgotten())
                .flatMap(List::stream)
                .map(Remark::text)
                .filter(text -> !text.isEmpty())
                .toList();
    }
}
