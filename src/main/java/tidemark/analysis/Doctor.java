package tidemark.analysis;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import tidemark.engine.Input;
import tidemark.engine.Settings;

/**
 * Finds a trap, mends a copy of the run, and looks again until none is left. So no trap hides another, and the fixes
 * work together: one that would bring a new trap about is followed by the fix for that.
 */
public final class Doctor {
    /** Each kind of trap is mended at its first try, and few bring another about. This only rules out a loop. */
    private static final int MOST_ROUNDS = 16;

    /** More steps than this are taken out in one line. */
    private static final int MOST_REMOVALS = 10;

    private static final long SUGGESTED_IDLENESS = 5_000;

    /** A tick finds the last event, the next starts the idleness timer, and a third finds it run out. */
    private static final int TICKS_TO_IDLE = 3;

    private final List<Diagnosis> diagnoses = new ArrayList<>();
    private BitSet removed = new BitSet();
    private Run run;

    private Doctor(Run run) {
        this.run = run;
    }

    /** Looks for every trap. */
    public static Doctor examining(Run run, ZoneId zone) {
        return new Doctor(run).mend(examination -> examination.wrongTimes().or(() -> examination.wrongSettings(zone)));
    }

    /** Looks only for times that are misread or wild, which no choice of settings should be based on. */
    public static Doctor examiningTimes(Run run) {
        return new Doctor(run).mend(Examination::wrongTimes);
    }

    public List<Diagnosis> diagnoses() {
        return diagnoses;
    }

    /** The run after all the fixes. */
    public Run mended() {
        return run;
    }

    private Doctor mend(Function<Examination, Optional<List<Finding>>> wording) {
        while (run.size() > 0 && diagnoses.size() < MOST_ROUNDS) {
            List<Finding> findings = wording.apply(new Examination(run)).orElse(null);
            if (findings == null) {
                break;
            }
            var diagnosis = new Diagnosis(findings, run.settings(), removed, fixesFor(findings));
            diagnoses.add(diagnosis);
            if (diagnosis.fixes().isEmpty()) {
                break;
            }
            run = apply(diagnosis.fixes(), run);
            removed = (BitSet) removed.clone();
            removed.or(ownSteps(wildSteps(findings), diagnosis.removed()));
        }
        return this;
    }

    private static BitSet ownSteps(BitSet steps, BitSet removed) {
        var own = new BitSet();
        int at = 0;
        for (int step = 1; step < steps.length(); step++) {
            at = removed.nextClearBit(at + 1);
            own.set(at, steps.get(step));
        }
        return own;
    }

    private static Run apply(List<Fix> fixes, Run to) {
        Run fixed = to;
        for (Fix fix : fixes) {
            fixed = fix.applyTo(fixed);
        }
        return fixed;
    }

    private List<Fix> fixesFor(List<Finding> findings) {
        Finding finding = findings.get(0);
        if (finding instanceof Finding.WildTimes) {
            return removing(findings);
        } else if (finding instanceof Finding.SwappedColumns) {
            return List.of(new Fix.SwapColumns());
        } else if (finding instanceof Finding.WrongUnit it) {
            return changing(s -> s.unit = it.better());
        } else if (finding instanceof Finding.DayOffset it) {
            return changing(s -> s.offset = it.better());
        } else if (finding instanceof Finding.Burst) {
            return changing(s -> s.emit = Settings.Emit.PER_EVENT);
        } else if (finding instanceof Finding.WokeLate) {
            return changing(s -> s.idleness = Settings.OFF);
        } else if (finding instanceof Finding.StalledPartition) {
            return turningIdle();
        } else if (finding instanceof Finding.SmallBound it) {
            return it.better().fits()
                    ? changing(s -> s.maxOutOfOrderness = it.better().value())
                    : List.of();
        } else if (finding instanceof Finding.EarlyWatermark it) {
            return it.lateness().fits()
                    ? changing(s -> s.allowedLateness = it.lateness().value())
                    : List.of();
        }
        return List.of(new Fix.Append(new Input.End()));
    }

    private List<Fix> changing(Consumer<Settings.Draft> change) {
        Fix fix = Fix.Change.of(run, change);
        return Trial.fits(fix.applyTo(run)) ? List.of(fix) : List.of();
    }

    /** The last step first, so that the others keep their numbers. */
    private static List<Fix> removing(List<Finding> findings) {
        BitSet steps = wildSteps(findings);
        return steps.cardinality() <= MOST_REMOVALS
                ? steps.stream()
                        .boxed()
                        .sorted(Comparator.reverseOrder())
                        .<Fix>map(Fix.RemoveStep::new)
                        .toList()
                : List.of(new Fix.RemoveWild(steps));
    }

    /** What {@code remove wild} takes out. */
    public static BitSet wildSteps(Run run) {
        return wildSteps(List.copyOf(WildTimeSearch.in(run)));
    }

    private static BitSet wildSteps(List<Finding> findings) {
        var steps = new BitSet();
        wild(findings).forEach(it -> steps.or(it.steps()));
        return steps;
    }

    private static Stream<Finding.WildTimes> wild(List<Finding> findings) {
        return findings.stream().filter(Finding.WildTimes.class::isInstance).map(Finding.WildTimes.class::cast);
    }

    /** An idleness that ends the stall, doubled until no partition that only paused is left behind by it. */
    private List<Fix> turningIdle() {
        long idleness = run.settings().idleness() == Settings.OFF
                ? SUGGESTED_IDLENESS
                : run.settings().idleness();
        List<Fix> fixes = idleAfter(idleness);
        while (idleness <= run.now() - run.start() && new Examination(apply(fixes, run)).hasPartitionTrap()) {
            idleness *= 2;
            fixes = idleAfter(idleness);
        }
        return fixes;
    }

    private List<Fix> idleAfter(long idleness) {
        var fixes = new ArrayList<Fix>();
        if (run.hasEnded()) {
            fixes.add(new Fix.RemoveStep(run.size()));
        }
        if (idleness != run.settings().idleness()) {
            fixes.add(Fix.Change.of(run, s -> s.idleness = idleness));
        }
        fixes.add(new Fix.Append(
                new Input.Wait(idleness + TICKS_TO_IDLE * run.settings().interval())));
        return fixes;
    }
}
