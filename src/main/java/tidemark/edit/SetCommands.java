package tidemark.edit;

import static tidemark.data.Notation.ZONE;

import java.util.HashSet;
import java.util.Set;
import tidemark.data.Notation;
import tidemark.engine.Setting;
import tidemark.engine.Settings;
import tidemark.explain.trial.Difference;
import tidemark.explain.whatif.DifferenceView;
import tidemark.help.HelpView;
import tidemark.run.CurrentRun;
import tidemark.run.Run;
import tidemark.run.RunListener;
import tidemark.screen.Options;
import tidemark.screen.RefusalReporter;
import tidemark.screen.Screen;
import tidemark.script.Line;
import tidemark.script.SettingSyntax;
import tidemark.script.Source;
import tidemark.text.Style;

/** {@code set} and {@code reset}. */
public record SetCommands(
        Options options,
        CurrentRun current,
        Screen screen,
        RefusalReporter reporter,
        PendingOffset offset,
        Set<Setting<?>> typed) {
    public SetCommands(
            Options options, CurrentRun current, Screen screen, RefusalReporter reporter, PendingOffset offset) {
        this(options, current, screen, reporter, offset, new HashSet<>());
    }

    /** Whether the unit was last set at the prompt, and so for the user's own data rather than by a script for its. */
    public boolean isUnitTyped() {
        return typed.contains(Setting.UNIT);
    }

    public void set(Source source, Line.Call call) {
        if (call.text().isEmpty()) {
            HelpView.settings(screen.answer());
            return;
        }
        SettingSyntax<?> syntax = SettingSyntax.named(call.words().get(0));
        if (call.rest().isEmpty()) {
            HelpView.topic(screen.answer(), syntax.word());
            return;
        }
        Settings after = syntax.apply(offset.addTo(current.settings()), call.rest());
        boolean isOpening = current.isEmpty() && !source.isTyped();
        boolean isOverridden =
                isOpening && options.isReplay() && options.settings().containsKey(syntax);
        if (syntax.setting().equals(ZONE)) {
            source.writesTimesIn(isOverridden ? after.get(ZONE) : null);
        }
        typed.remove(syntax.setting());
        if (source.isTyped()) {
            typed.add(syntax.setting());
        }
        if (!isOpening) {
            change(source, syntax, after);
        } else if (!isOverridden) {
            current.change(offset.admit(after, source, "set " + call.text()));
        }
    }

    private void change(Source source, SettingSyntax<?> syntax, Settings after) {
        Run before = current.run();
        if (Notation.splitsLines(syntax.setting())) {
            current.changeLineFormat(after, true);
        } else if (current.isEmpty()) {
            current.change(after);
        } else {
            Difference difference =
                    current.change(after, (changed, watcher) -> Difference.between(before, changed, watcher));
            DifferenceView.print(
                    screen.answer()
                            .say(
                                    Style.BOLD,
                                    "console.changed",
                                    syntax.word(),
                                    syntax.valueIn(before.settings()),
                                    syntax.valueIn(after)),
                    difference);
            return;
        }
        if (source.isTyped()) {
            screen.answer().say("console.set", syntax.word(), syntax.valueIn(after));
        }
    }

    /** Starts an empty run with the defaults and the options, on a stopped clock. */
    public void reset(RunListener.Cause cause, long start) {
        current.start(cause, offset.admit(options.initialSettings(), null, ""), start);
    }

    /** The lines that open the run are over. */
    public void endOpening() {
        offset.settle(current.settings(), reporter);
    }
}
