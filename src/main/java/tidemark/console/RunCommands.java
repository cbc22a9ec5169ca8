package tidemark.console;

import org.jspecify.annotations.Nullable;
import tidemark.analysis.Difference;
import tidemark.analysis.Fold;
import tidemark.analysis.Run;
import tidemark.engine.Rejection;
import tidemark.script.Line;
import tidemark.script.Message;
import tidemark.script.Refusal;
import tidemark.script.Setting;
import tidemark.script.Setup;
import tidemark.script.Times;
import tidemark.view.Answer;
import tidemark.view.HelpView;
import tidemark.view.RunView;
import tidemark.view.Style;

/** The commands that change the run's settings, its clock, or start it afresh. */
final class RunCommands {
    /** An offset that does not suit the window yet, and the line that asked for it. */
    private record HeldOffset(long offset, @Nullable Source source, int line, String text) {}

    private final Options options;
    private final Workbench bench;
    private final Screen screen;
    private final Complaints complaints;
    private @Nullable HeldOffset held;

    RunCommands(Options options, Workbench bench, Screen screen, Complaints complaints) {
        this.options = options;
        this.bench = bench;
        this.screen = screen;
        this.complaints = complaints;
        Setup initial = defaultsAndOptions();
        bench.show(new Fold(Run.empty(initial.settings(), bench.clock())), initial.notation());
        screen.restart();
        if (!options.isReplay()) {
            settle();
        }
    }

    void set(Source source, Line.Call call) {
        if (call.text().isEmpty()) {
            HelpView.settings(screen.answer());
            return;
        }
        Setting setting = Setting.named(call.words().get(0));
        if (call.rest().isEmpty()) {
            HelpView.topic(screen.answer(), setting.word());
            return;
        }
        Setup before = bench.setup();
        Setup after = setting.apply(withHeldOffset(before), call.rest());
        boolean isOpening = bench.isEmpty() && !source.isTyped();
        boolean isOverridden =
                isOpening && options.isReplay() && options.settings().containsKey(setting);
        if (setting == Setting.ZONE) {
            source.writesTimesIn(isOverridden ? after.notation().zone() : null);
        }
        if (isOpening) {
            if (!isOverridden) {
                open(after, source, "set " + call.text());
            }
        } else if (bench.isEmpty() || setting.splitsLines()) {
            bench.replace(
                    setting.splitsLines() ? bench.fold() : new Fold(bench.run().under(after.settings())),
                    after.notation());
            if (!setting.splitsLines()) {
                screen.restart();
            }
            if (source.isTyped()) {
                screen.answer().say("console.set", setting.word(), setting.valueIn(after));
            }
        } else {
            Difference difference = recompute(after);
            RunView.difference(
                    screen.answer()
                            .say(
                                    Style.BOLD,
                                    "console.changed",
                                    setting.word(),
                                    setting.valueIn(before),
                                    setting.valueIn(after)),
                    difference);
        }
    }

    /** Runs the whole journal under other settings. If it cannot run, nothing has changed. */
    Difference recompute(Setup setup) {
        Tail tail = Tail.forScreen(screen.display(), options.show());
        var changed = new Fold(bench.run().under(setup.settings()));
        Difference difference;
        try {
            difference = Difference.between(bench.run(), changed, tail);
        } catch (Rejection rejection) {
            throw new Refusal("cannotReplay", changed.taken() + 1, Refusal.reasonOf(rejection));
        }
        bench.replace(changed, setup.notation());
        screen.recomputed(tail);
        return difference;
    }

    /** The settings that open a script count together: {@code set offset 8h} may come before {@code set window 1d}. */
    private void open(Setup wanted, Source source, String text) {
        Setup possible = holdOffset(wanted, source, text);
        bench.replace(new Fold(bench.run().under(possible.settings())), possible.notation());
        screen.restart();
    }

    private Setup holdOffset(Setup wanted, @Nullable Source source, String text) {
        try {
            wanted.settings().validate();
            held = null;
            return wanted;
        } catch (Rejection notYet) {
            if (held == null || held.offset() != wanted.settings().offset()) {
                held = new HeldOffset(wanted.settings().offset(), source, source == null ? 0 : source.line(), text);
            }
            return new Setup(wanted.settings().with(draft -> draft.offset = 0), wanted.notation());
        }
    }

    private Setup withHeldOffset(Setup setup) {
        HeldOffset offset = held;
        return offset == null
                ? setup
                : new Setup(setup.settings().with(draft -> draft.offset = offset.offset()), setup.notation());
    }

    void settleFor(Source ended) {
        if (held != null && ended.equals(held.source())) {
            settle();
        }
    }

    /** The opening is over. An offset that still does not suit the window is refused. */
    void settle() {
        HeldOffset offset = held;
        if (offset == null) {
            return;
        }
        try {
            withHeldOffset(bench.setup()).settings().validate();
        } catch (Rejection rejection) {
            Message reason = Refusal.reasonOf(rejection);
            if (offset.source() == null) {
                throw new CannotStart(Message.of("cli.option", Setting.OFFSET.option(), reason));
            }
            complaints.refuse(offset.source(), offset.line(), offset.text(), reason);
        } finally {
            held = null;
        }
    }

    void clock(Source source, Line.Call call) {
        if (!call.text().isEmpty() && bench.fold().engine().hasEnded()) {
            throw new Refusal("ended");
        } else if (call.text().equalsIgnoreCase("run")) {
            bench.runClock();
        } else if (!call.text().isEmpty()) {
            long time = Times.millis(call.text(), source.inOwnZone(bench.clockContext()));
            if (!bench.isEmpty() && time < bench.clock()) {
                throw new Refusal(
                        "clockBackward", bench.look(screen.display()).moments().full(bench.clock()));
            }
            bench.stopClock();
            screen.step(bench.moveClock(time));
        }
    }

    void sayClock() {
        Answer answer = screen.answer();
        answer.say(
                bench.clockRuns() ? "console.clockRuns" : "console.clockStands",
                answer.look().moments().full(bench.clock()));
    }

    /** Starts an empty run with the defaults and the options. */
    void reset(long start) {
        if (options.isReplay() && !bench.isEmpty()) {
            endRun();
        }
        screen.endRun();
        bench.reset(defaultsAndOptions(), start);
        screen.restart();
    }

    /** Ends a replayed run with its summary. */
    void endRun() {
        screen.release();
        boolean isAskedFor = options.show() == Options.Show.SUMMARY;
        if (isAskedFor
                || (options.show() != Options.Show.NONE && !options.format().isForMachines())) {
            RunView.summary(screen.answer(), bench.fold().summary());
        }
    }

    private Setup defaultsAndOptions() {
        held = null;
        return holdOffset(Setup.defaults(options.systemZone()).with(options.settings()), null, "");
    }
}
