package tidemark.console;

import org.jspecify.annotations.Nullable;
import tidemark.analysis.Difference;
import tidemark.analysis.Replay;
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
    private final CurrentRun current;
    private final Screen screen;
    private final RefusalReporter reporter;
    private @Nullable HeldOffset held;

    RunCommands(Options options, CurrentRun current, Screen screen, RefusalReporter reporter) {
        this.options = options;
        this.current = current;
        this.screen = screen;
        this.reporter = reporter;
        Setup initial = defaultsAndOptions();
        current.show(new Replay(Run.empty(initial.settings(), current.clock())), initial.notation());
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
        Setup before = current.setup();
        Setup after = setting.apply(withHeldOffset(before), call.rest());
        boolean isOpening = current.isEmpty() && !source.isTyped();
        boolean isOverridden =
                isOpening && options.isReplay() && options.settings().containsKey(setting);
        if (setting == Setting.ZONE) {
            source.writesTimesIn(isOverridden ? after.notation().zone() : null);
        }
        if (isOpening) {
            if (!isOverridden) {
                open(after, source, "set " + call.text());
            }
        } else if (current.isEmpty() || setting.splitsLines()) {
            current.replace(
                    setting.splitsLines()
                            ? current.replay()
                            : new Replay(current.run().under(after.settings())),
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
        var changed = new Replay(current.run().under(setup.settings()));
        Difference difference;
        try {
            difference = Difference.between(current.run(), changed, tail);
        } catch (Rejection rejection) {
            throw new Refusal("cannotReplay", changed.taken() + 1, Refusal.reasonOf(rejection));
        }
        current.replace(changed, setup.notation());
        screen.recomputed(tail);
        return difference;
    }

    /** The settings that open a script count together: {@code set offset 8h} may come before {@code set window 1d}. */
    private void open(Setup wanted, Source source, String text) {
        Setup possible = holdOffset(wanted, source, text);
        current.replace(new Replay(current.run().under(possible.settings())), possible.notation());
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
            withHeldOffset(current.setup()).settings().validate();
        } catch (Rejection rejection) {
            Message reason = Refusal.reasonOf(rejection);
            if (offset.source() == null) {
                throw new CannotStart(Message.of("cli.option", Setting.OFFSET.option(), reason));
            }
            reporter.refuse(offset.source(), offset.line(), offset.text(), reason);
        } finally {
            held = null;
        }
    }

    void clock(Source source, Line.Call call) {
        if (!call.text().isEmpty() && current.replay().engine().hasEnded()) {
            throw new Refusal("ended");
        } else if (call.text().equalsIgnoreCase("run")) {
            current.runClock();
        } else if (!call.text().isEmpty()) {
            long time = Times.millis(call.text(), source.inOwnZone(current.clockContext()));
            if (!current.isEmpty() && time < current.clock()) {
                throw new Refusal(
                        "clockBackward",
                        current.wording(screen.display()).zoned().full(current.clock()));
            }
            current.stopClock();
            screen.step(current.moveClock(time));
        }
    }

    void sayClock() {
        Answer answer = screen.answer();
        answer.say(
                current.clockRuns() ? "console.clockRuns" : "console.clockStands",
                answer.wording().zoned().full(current.clock()));
    }

    /** Starts an empty run with the defaults and the options. */
    void reset(long start) {
        if (options.isReplay() && !current.isEmpty()) {
            endRun();
        }
        screen.endRun();
        current.reset(defaultsAndOptions(), start);
        screen.restart();
    }

    /** Ends a replayed run with its summary. */
    void endRun() {
        screen.release();
        boolean isAskedFor = options.show() == Options.Show.SUMMARY;
        if (isAskedFor
                || (options.show() != Options.Show.NONE && !options.format().isForMachines())) {
            RunView.summary(screen.answer(), current.replay().summary());
        }
    }

    private Setup defaultsAndOptions() {
        held = null;
        return holdOffset(Setup.defaults(options.systemZone()).with(options.settings()), null, "");
    }
}
