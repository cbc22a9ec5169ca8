package tidemark.view;

import java.util.List;
import tidemark.engine.Firing;
import tidemark.engine.Placement;
import tidemark.engine.Step;
import tidemark.engine.WindowState;

/** A row of the table as seven cells, where width is no concern: number, key, three times, window and note. */
final class Cells {
    private Cells() {}

    static List<String> of(Look look, Step step) {
        var remarks = new Remarks(look, step);
        String number = step.isNumbered() ? Integer.toString(step.number()) : "";
        String watermark = look.watermark(step.watermark());
        String note = String.join("; ", remarks.all());
        Placement placement = step.placement();
        if (placement == null) {
            return List.of(number, remarks.input(), "", remarks.clock(), watermark, "", note);
        }

        return List.of(
                number,
                placement.event().key()
                        + Remarks.value(placement)
                        + (look.settings().partitions() > 1 ? " @" + placement.partition() : ""),
                look.time(placement.eventTime()),
                look.time(Remarks.secondTime(look.settings(), placement)),
                watermark,
                remarks.window(placement),
                note);
    }

    static List<String> of(Look look, Firing firing) {
        WindowState state = firing.state();
        String label = Remarks.label(look, firing);
        String range = Remarks.range(look, state, look.day());
        return List.of(
                "",
                state.key(),
                "",
                "",
                "",
                look.span(state.window()),
                label + "  " + Remarks.contents(look, state) + "  " + range);
    }
}
