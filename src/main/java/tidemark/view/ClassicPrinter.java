package tidemark.view;

import java.util.function.Consumer;
import tidemark.engine.Firing;
import tidemark.engine.Placement;
import tidemark.engine.Step;
import tidemark.engine.Watermark;
import tidemark.engine.WindowState;

/** What the tutorial's own Flink job prints. Its watermark is the one that the event's generator computes. */
final class ClassicPrinter implements Format.Printer {
    private Moments moments;

    ClassicPrinter(Look look) {
        this.moments = look.moments();
    }

    @Override
    public void begin(Look look) {
        moments = look.moments();
    }

    @Override
    public void print(Step step, Consumer<Text> out) {
        Placement placement = step.placement();
        if (placement != null) {
            String key = placement.event().key();
            Watermark own = step.partitions().get(placement.partition() - 1).watermark();
            out.accept(Text.of("key:" + key
                    + ",eventtime:" + both(placement.eventTime())
                    + ",currentMaxTimestamp:" + both(placement.currentMaxTimestamp())
                    + ",watermark:"
                    + both(Math.max(own.time(), placement.computed().time()))));
            if (placement.fate() == Placement.Fate.SIDE_OUTPUT) {
                out.accept(Text.of("(" + key + "," + placement.eventTime() + ")"));
            }
        }
        for (Firing firing : step.fired()) {
            WindowState state = firing.state();
            out.accept(Text.of("(" + state.key() + ")," + state.count()
                    + "," + moments.full(state.min()) + "," + moments.full(state.max())
                    + "," + moments.full(state.window().start()) + ","
                    + moments.full(state.window().end())));
        }
    }

    private String both(long millis) {
        return "[" + millis + "|" + (millis == Watermark.NONE.time() ? "none" : moments.full(millis)) + "]";
    }
}
