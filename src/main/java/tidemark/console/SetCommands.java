package tidemark.console;

import static tidemark.script.Notation.ZONE;

import tidemark.analysis.CurrentRun;
import tidemark.analysis.Difference;
import tidemark.analysis.Run;
import tidemark.analysis.RunListener;
import tidemark.engine.Settings;
import tidemark.script.Line;
import tidemark.script.Notation;
import tidemark.script.SettingSyntax;
import tidemark.view.DifferenceView;
import tidemark.view.HelpView;
import tidemark.view.Style;

/** {@code set} and {@code reset}. */
record SetCommands(Options options, CurrentRun current, Screen screen, RefusalReporter reporter, PendingOffset offset) {
    void set(Source source, Line.Call call) {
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
    void reset(RunListener.Cause cause, long start) {
        current.start(cause, offset.admit(options.initialSettings(), null, ""), start);
    }

    /** The lines that open the run are over. */
    void endOpening() {
        offset.settle(current.settings(), reporter);
    }
}
