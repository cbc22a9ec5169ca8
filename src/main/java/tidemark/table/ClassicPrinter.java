package tidemark.table;

import java.util.function.Consumer;
import tidemark.engine.Placement;
import tidemark.engine.Step;
import tidemark.engine.time.Derivation;
import tidemark.engine.time.Watermark;
import tidemark.engine.window.Firing;
import tidemark.engine.window.WindowState;
import tidemark.text.Text;
import tidemark.text.ZonedTimes;

/** What the tutorial's own Flink job prints. Its watermark is the one that the event's generator computes. */
record ClassicPrinter(ZonedTimes zoned) implements OutputFormat.Printer {
    @Override
    public void print(Step step, Consumer<Text> out) {
        Placement placement = step.placement();
        Derivation derivation = placement == null ? null : placement.derivation();
        if (placement != null && derivation != null) {
            String key = placement.key();
            long emitted = step.partition().watermark().time();
            long watermark = Math.max(emitted, derivation.watermark().time());
            out.accept(Text.of("key:" + key + ",eventtime:" + both(placement.eventTime()) + ",currentMaxTimestamp:"
                    + both(placement.currentMaxTimestamp()) + ",watermark:" + both(watermark)));
            if (placement.fate() == Placement.Fate.SIDE_OUTPUT) {
                out.accept(Text.of("(" + key + "," + placement.eventTime() + ")"));
            }
        }
        var edges = new WindowWords(window -> zoned.full(window.start()) + "," + zoned.full(window.end()));
        for (Firing firing : step.fired()) {
            WindowState state = firing.state();
            String min = zoned.full(state.min());
            String max = state.max() == state.min() ? min : zoned.full(state.max());
            Text line = Text.of(
                    "(" + state.key() + ")," + state.count() + "," + min + "," + max + "," + edges.of(state.window()));
            for (long repeat = 0; repeat < firing.repeats(); repeat++) {
                out.accept(line);
            }
        }
    }

    private String both(long millis) {
        return "[" + millis + "|" + (millis == Watermark.NONE.time() ? "none" : zoned.full(millis)) + "]";
    }
}
