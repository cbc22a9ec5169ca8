package tidemark.flink;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import tidemark.engine.window.Firing;
import tidemark.run.Replay;
import tidemark.run.Run;
import tidemark.text.Spelling;

/** What is compared after each input. The fate is null unless the input was an event. */
record Outcome(String fate, long watermark, List<Result> fired) {
    record Result(String key, long start, long end, long count, long min, long max, BigDecimal sum) {}

    /** The engine's outcomes. Time that passes by itself counts toward the input after it. */
    static List<Outcome> of(Run run) {
        var outcomes = new ArrayList<Outcome>();
        var fired = new ArrayList<Result>();
        var replay = new Replay(run);
        replay.forEachRemaining(step -> {
            step.fired().stream()
                    .map(Firing::state)
                    .forEach(state -> fired.add(new Result(
                            state.key(),
                            state.window().start(),
                            state.window().end(),
                            state.count(),
                            state.min(),
                            state.max(),
                            state.sum())));
            if (step.isNumbered()) {
                outcomes.add(new Outcome(
                        step.placement() == null
                                ? null
                                : Spelling.of(step.placement().fate()),
                        step.watermark().time(),
                        List.copyOf(fired)));
                fired.clear();
            }
        });
        outcomes.add(new Outcome(null, replay.engine().watermark().time(), fired));
        return outcomes;
    }
}
