package tidemark.edit;

import tidemark.data.Times;
import tidemark.engine.Timestamp;
import tidemark.run.CurrentRun;
import tidemark.run.RunClock;
import tidemark.screen.Screen;
import tidemark.script.Line;
import tidemark.script.Source;
import tidemark.text.Refusal;

/** {@code clock}. */
public record ClockCommand(CurrentRun current, RunClock clock, Screen screen) {
    public void run(Source source, Line.Call call) {
        if (!call.text().isEmpty() && current.engine().hasEnded()) {
            throw new Refusal("ended");
        } else if (call.text().equalsIgnoreCase("run")) {
            clock.run();
        } else if (!call.text().isEmpty()) {
            Timestamp time =
                    Times.parse(call.text(), source.inOwnZone(current.context().ofClock()));
            if (!current.isEmpty()
                    && current.settings().millis(time) < current.engine().clock()) {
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
