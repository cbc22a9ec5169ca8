package tidemark.explain.doctor;

import static tidemark.engine.Setting.IDLENESS;
import static tidemark.engine.Setting.INTERVAL;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import tidemark.answer.PartitionsView;
import tidemark.answer.Wording;
import tidemark.engine.Input;
import tidemark.engine.time.Watermark;
import tidemark.engine.time.WatermarkStrategy;
import tidemark.engine.window.WindowState;
import tidemark.run.Run;

/** The findings about partitions that the windows wait for too long, or not long enough. */
final class PartitionTraps {
    private PartitionTraps() {}

    /**
     * A window that the leading partition has passed still waits for others.
     *
     * @param isSilent whether they have had no event at all
     */
    record Stalled(List<Integer> partitions, boolean isSilent, Watermark theirs, Watermark leader, WindowState window)
            implements Finding {
        private static final long SUGGESTED_IDLENESS = 5_000;

        /** A tick finds the last event, the next starts the idleness timer, and a third finds it run out. */
        private static final int TICKS_TO_IDLE = 3;

        @Override
        public List<Report> reports(Wording wording, IntUnaryOperator ownStep) {
            Wording dated = wording.spanning(
                    theirs.time(), leader.time(), window.window().end());
            return Report.hinted(
                    isSilent ? "doctor.silent" : "doctor.slow",
                    PartitionsView.names(partitions),
                    dated.watermark(theirs),
                    dated.watermark(leader),
                    window.key(),
                    dated.span(window.window()));
        }

        /** An idleness that ends the stall, doubled until no partition that only paused is left behind by it. */
        @Override
        public Fix fix(Run run) {
            long idleness = run.settings().get(IDLENESS) == WatermarkStrategy.NEVER_IDLE
                    ? SUGGESTED_IDLENESS
                    : run.settings().get(IDLENESS);
            while (idleness <= run.now() - run.start()
                    && new Examination(idleAfter(idleness, run).result())
                            .partitionTrap()
                            .isPresent()) {
                idleness *= 2;
            }
            return idleAfter(idleness, run);
        }

        private static Fix idleAfter(long idleness, Run run) {
            var end = new BitSet();
            end.set(run.size(), run.hasEnded());
            return Fix.none(run)
                    .remove(end)
                    .set(IDLENESS, idleness)
                    .append(new Input.Wait(
                            idleness + TICKS_TO_IDLE * run.settings().get(INTERVAL)));
        }
    }

    /** Partitions were left behind while they were idle, and lost events when they came back. */
    record WokeLate(List<Integer> partitions, long lost, int firstStep) implements Finding {
        @Override
        public List<Report> reports(Wording wording, IntUnaryOperator ownStep) {
            return Report.of("doctor.woke", PartitionsView.names(partitions), lost, ownStep.applyAsInt(firstStep));
        }

        @Override
        public Fix fix(Run run) {
            return Fix.change(IDLENESS, WatermarkStrategy.NEVER_IDLE, run);
        }
    }
}
