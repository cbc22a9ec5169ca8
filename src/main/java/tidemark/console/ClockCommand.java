package tidemark.console;

import tidemark.analysis.CurrentRun;
import tidemark.analysis.RunClock;
import tidemark.script.Line;
import tidemark.script.Refusal;
import tidemark.script.Times;

/** {@code clock}. */
record ClockCommand(CurrentRun current, RunClock clock, Screen screen) {
    void run(Source source, Line.Call call) {
        if (!call.text().isEmpty() && current.engine().hasEnded()) {
            throw new Refusal("ended");
        } else if (call.text().equalsIgnoreCase("run")) {
            clock.run();
        } else if (!call.text().isEmpty()) {
            long time =
                    Times.millis(call.text(), source.inOwnZone(current.context().ofClock()));
            if (!current.isEmpty() && time < current.engine().clock()) {
                throw new Refusal("clockBackward", reading());
            }
            clock.stop();
            current.moveClock(time);
        }
        if (source.isTyped() || call.text().isEmpty()) {
            screen.answer().say(clock.isRunning() ? "console.clockRuns" : "console.clockStands", reading());
        }
    }

    private String reading() {
        return screen.wording().zoned().full(current.engine().clock());
    }
}
