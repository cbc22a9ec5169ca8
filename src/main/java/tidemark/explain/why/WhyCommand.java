package tidemark.explain.why;

import tidemark.explain.doctor.Hints;
import tidemark.run.CurrentRun;
import tidemark.run.RunClock;
import tidemark.screen.Screen;
import tidemark.script.Line;

/** {@code why}, about one step or about the oldest window that has not fired. */
public record WhyCommand(CurrentRun current, RunClock clock, Hints hints, Screen screen) {
    public void run(Line.Call call) {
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
