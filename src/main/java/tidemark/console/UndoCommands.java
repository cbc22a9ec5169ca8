package tidemark.console;

import java.util.BitSet;
import tidemark.analysis.CurrentRun;
import tidemark.analysis.Doctor;
import tidemark.analysis.Summary;
import tidemark.script.Command;
import tidemark.script.Line;
import tidemark.script.Message;
import tidemark.script.ScriptWriter;
import tidemark.script.Spelling;
import tidemark.view.Answer;
import tidemark.view.Style;
import tidemark.view.Totals;

/** {@code undo}, {@code redo} and {@code remove}. */
record UndoCommands(CurrentRun current, Screen screen) {
    void undoOrRedo(Line.Call call) {
        boolean back = call.command() == Command.UNDO;
        int count = call.text().isEmpty() ? 1 : Spelling.number(call.text(), 1, Integer.MAX_VALUE);
        int moved = current.undo(back ? count : -count);
        if (moved == 0) {
            screen.answer().say(back ? "console.nothingToUndo" : "console.nothingToRedo");
        } else {
            screen.answer().say(back ? "console.undone" : "console.redone", moved, current.size());
        }
    }

    void remove(Line.Call call) {
        var steps = new BitSet();
        Message done;
        if (call.text().equalsIgnoreCase("wild")) {
            steps.or(Doctor.wildSteps(current.run()));
            done = Message.of("console.removedEvents", steps.cardinality());
        } else {
            int step = Line.Call.step(call.text(), current.size());
            steps.set(step);
            done = Message.of(
                    "console.removed",
                    step,
                    ScriptWriter.line(current.run().journal().input(step - 1), current.settings()));
        }
        Summary before = current.replay().summary();
        current.remove(steps);
        Answer answer = screen.answer();
        Totals.change(
                answer.prose(answer.wording().messages().say(done), Style.BOLD, 0),
                before,
                current.replay().summary());
    }
}
