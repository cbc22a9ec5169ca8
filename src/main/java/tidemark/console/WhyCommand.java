package tidemark.console;

import tidemark.analysis.CurrentRun;
import tidemark.analysis.Explanation;
import tidemark.analysis.Hints;
import tidemark.analysis.RunClock;
import tidemark.analysis.Waiting;
import tidemark.script.Line;
import tidemark.view.WaitingView;
import tidemark.view.WhyView;

/** {@code why}, about one step or about the oldest window that has not fired. */
record WhyCommand(CurrentRun current, RunClock clock, Hints hints, Screen screen) {
    void run(Line.Call call) {
        if (screen.saidEmpty()) {
            return;
        }
        if (!call.text().isEmpty()) {
            Explanation explanation = Explanation.of(current.run(), Line.Call.step(call.text(), current.size()));
            WhyView.print(screen.answer(), explanation);
            return;
        }
        Waiting.of(current.replay(), clock.isRunning())
                .ifPresentOrElse(
                        waiting -> WaitingView.print(screen.answer(), waiting, hints.besidesStalls(screen.wording())),
                        () -> screen.answer().say("why.nothingWaits", current.size()));
    }
}
