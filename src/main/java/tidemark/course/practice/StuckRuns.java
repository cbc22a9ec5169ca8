package tidemark.course.practice;

import static tidemark.engine.Setting.FILTER;
import static tidemark.engine.Setting.GENERATOR;
import static tidemark.engine.Setting.MAX_OUT_OF_ORDERNESS;
import static tidemark.engine.Setting.PARTITIONS;
import static tidemark.engine.Setting.WINDOW;
import static tidemark.engine.Setting.ZONE;

import java.time.ZoneId;
import java.util.SplittableRandom;
import tidemark.course.question.Situation;
import tidemark.course.question.StuckCause;
import tidemark.engine.Input;
import tidemark.engine.Setting;
import tidemark.engine.Settings;
import tidemark.engine.Timestamp;
import tidemark.engine.time.GeneratorKind;
import tidemark.engine.window.WindowAssigner;
import tidemark.run.Budget;
import tidemark.run.Run;
import tidemark.run.RunClock;

/** Runs in which a window looks due and does not fire, one for each cause that is asked about. */
record StuckRuns(SplittableRandom random) {
    private static final long SECOND = 1_000;

    Situation of(StuckCause cause) {
        Settings plain = Settings.DEFAULTS
                .with(ZONE, ZoneId.of("UTC"))
                .with(WINDOW, new WindowAssigner.Tumbling(10 * SECOND))
                .with(MAX_OUT_OF_ORDERNESS, SECOND * random.nextInt(2, 5));
        // Partitions and a filter are in some runs where they do no harm, so that the settings alone tell nothing.
        int partitions = cause == StuckCause.SILENT ? 3 : cause == StuckCause.FILTER_FIRST ? 1 : random.nextInt(1, 3);
        Settings settings = plain.with(PARTITIONS, partitions)
                .with(
                        FILTER,
                        cause == StuckCause.FILTER_FIRST || random.nextInt(3) == 0
                                ? Setting.Filter.BEFORE
                                : Setting.Filter.AFTER)
                .with(GENERATOR, cause == StuckCause.NO_WATERMARKS ? GeneratorKind.none() : GENERATOR.defaultValue());
        long start =
                RunClock.SCRIPT_START + 60 * SECOND * random.nextInt(8 * 60, 20 * 60) + SECOND * random.nextInt(1, 4);
        long stride = SECOND * (cause == StuckCause.QUIET ? 2 : random.nextInt(8, 13));
        Run run = Run.empty(settings, RunClock.SCRIPT_START, Budget.UNLIMITED);
        for (int index = 0; index < 4; index++) {
            long time = start + index * stride;
            Timestamp stamp = cause == StuckCause.SECONDS ? Timestamp.raw(time / SECOND) : Timestamp.instant(time);
            int partition = partitions == 1 ? Input.NO_PARTITION : index % 2 + 1;
            run = run.plus(
                    cause == StuckCause.FILTER_FIRST && index > 0
                            ? Input.Event.filtered("a", stamp, partition)
                            : new Input.Event("a", stamp, null, partition));
        }
        // After a wait, any stream has gone quiet, whatever else is wrong with it.
        return new Situation(cause == StuckCause.QUIET ? run.plus(new Input.Wait(60 * SECOND)) : run, null);
    }
}
