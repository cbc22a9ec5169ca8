package tidemark.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import tidemark.engine.Engine;
import tidemark.engine.Input;
import tidemark.engine.Placement;
import tidemark.engine.Settings;
import tidemark.engine.Step;
import tidemark.engine.time.PartitionStatus;
import tidemark.engine.time.Watermark;
import tidemark.run.Replay;
import tidemark.run.Run;
import tidemark.run.Summary;

/**
 * A range of steps, with the life of every window that is live in it: all that a picture needs.
 *
 * @param opening the watermark before the first of the steps
 * @param partitions likewise
 */
public record StepRange(
        int from,
        int to,
        List<Row> rows,
        Watermark opening,
        List<PartitionStatus> partitions,
        List<WindowLife> lives,
        Extent extent) {
    /**
     * An input, or time that passed and did something.
     *
     * @param totals the run so far
     * @param watermark as it stood just before the next row: under ingestion time, the clock alone raises it
     * @param clock likewise
     */
    public record Row(Step step, Summary totals, Watermark watermark, long clock) {
        /** Whether there is more to draw than a stair. */
        boolean needsRoom() {
            return step.isNumbered()
                    || step.firesAnything()
                    || step.forgetsAnything()
                    || !step.idled().isEmpty();
        }
    }

    public static StepRange of(Run run, Stretch steps) {
        return read(run, Replay.of(run.first(steps.from() - 1)), steps.to(), step -> {});
    }

    /** Takes a replay of the run's first steps on to step {@code to}. The watcher sees each step. */
    public static StepRange read(Run run, Replay replay, int to, Consumer<Step> watcher) {
        Engine engine = replay.engine();
        int from = replay.taken() + 1;
        Watermark opening = engine.watermark();
        List<PartitionStatus> partitions = engine.partitions();
        long today = replay.today();
        var lives = new WindowLife.Recorder(engine, run.settings());
        var rows = new ArrayList<Row>();
        while (replay.taken() < to) {
            Step step = replay.append(run.journal().input(replay.taken()));
            lives.add(step, rows.size());
            Summary totals = replay.summary();
            Step passage = replay.passTime(run.first(replay.taken()).now());
            if (passage == null) {
                rows.add(new Row(step, totals, engine.watermark(), engine.clock()));
            } else {
                rows.add(new Row(step, totals, step.watermark(), step.clock()));
                lives.add(passage, rows.size());
                rows.add(new Row(passage, replay.summary(), engine.watermark(), engine.clock()));
            }
            lives.noteWaitsAfter(step.number());
        }
        rows.forEach(row -> watcher.accept(row.step()));
        return new StepRange(from, to, rows, opening, partitions, lives.all(), extentOf(rows, today, run.settings()));
    }

    /** Likewise, keeping nothing. */
    public static void skip(Run run, Replay replay, int to, Consumer<Step> watcher) {
        while (replay.taken() < to) {
            watcher.accept(replay.append(run.journal().input(replay.taken())));
            Optional.ofNullable(replay.passTime(run.first(replay.taken()).now()))
                    .ifPresent(watcher);
        }
    }

    private static Extent extentOf(List<Row> rows, long today, Settings settings) {
        LongStream.Builder timestamps = LongStream.builder();
        LongStream.Builder behind = LongStream.builder();
        for (Row row : rows) {
            Step step = row.step();
            Optional.ofNullable(step.placement()).map(Placement::timestamp).ifPresent(timestamps::add);
            timerIn(step, settings).ifPresent(timestamps::add);
            behind.add(step.watermark().time()).add(settings.usesEventTimes() ? Long.MIN_VALUE : step.clock());
            step.fired().stream()
                    .limit(1)
                    .forEach(firing -> behind.add(firing.window().start()));
        }
        long[] times = timestamps.build().toArray();
        return Extent.of(times.length == 0 ? new long[] {today} : times, settings)
                .reachingBack(behind.build(), settings);
    }

    /** The time of the timer that a step sets. */
    static OptionalLong timerIn(Step step, Settings settings) {
        return step.input() instanceof Input.Timer timer
                ? OptionalLong.of(settings.millis(timer.time()))
                : OptionalLong.empty();
    }

    Step step(int row) {
        return rows.get(row).step();
    }

    /** A partition after a row. Row -1 is how it stood before the range. */
    PartitionStatus partition(int row, int number) {
        return (row < 0 ? partitions : step(row).partitions()).get(number - 1);
    }

    /** The rows that need room. */
    int[] drawnRows() {
        return IntStream.range(0, rows.size())
                .filter(row -> rows.get(row).needsRoom())
                .toArray();
    }

    public List<Step> steps() {
        return rows.stream().map(Row::step).toList();
    }

    public StepRange over(Extent other) {
        return new StepRange(from, to, rows, opening, partitions, lives, other);
    }
}
