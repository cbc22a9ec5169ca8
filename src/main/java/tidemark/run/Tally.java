package tidemark.run;

import java.util.BitSet;
import java.util.OptionalLong;
import tidemark.engine.Input;
import tidemark.engine.Placement;
import tidemark.engine.Step;
import tidemark.engine.window.Firing;
import tidemark.engine.window.WindowState;

/** Running totals over the steps of a run. */
public final class Tally {
    private final BitSet connections = new BitSet();

    /** The steps of the accepted events that a result lacks, so that each counts once however many do. */
    private final BitSet incomplete = new BitSet();

    private final BitSet tooLate = new BitSet();
    private final BitSet neverReported = new BitSet();
    private int lastConnection = -1;
    private long accepted;

    private long partlyLost;
    private long dropped;
    private long sideOutput;
    private long filtered;
    private long windowsFired;
    private long repeatFirings;
    private OptionalLong highest = OptionalLong.empty();
    private long lowest = Long.MAX_VALUE;

    void add(Step step) {
        Placement placement = step.placement();
        if (placement != null) {
            switch (placement.fate()) {
                case ACCEPTED -> accepted++;
                case DROPPED -> dropped++;
                case SIDE_OUTPUT -> sideOutput++;
                case FILTERED -> filtered++;
            }
            if (placement.isTooLate()) {
                tooLate.set(step.number());
            } else if (placement.isPartlyLost()) {
                partlyLost++;
                incomplete.set(step.number());
            }
            if (highest.isEmpty() || placement.eventTime() > highest.getAsLong()) {
                highest = OptionalLong.of(placement.eventTime());
            }
            lowest = Math.min(lowest, placement.eventTime());
            Input.Event event = placement.event();
            if (event.connection() != lastConnection && event.partition() == Input.NO_PARTITION) {
                lastConnection = event.connection();
                connections.set(lastConnection);
            }
        }
        if (!step.fired().isEmpty() || step.forgetsAnything()) {
            addWindows(step);
        }
    }

    private void addWindows(Step step) {
        for (Firing firing : step.fired()) {
            if (firing.isFirst()) {
                windowsFired++;
                repeatFirings += firing.repeats() - 1;
            } else {
                repeatFirings += firing.repeats();
            }
        }
        for (WindowState window : step.unreported()) {
            for (int number : window.unreported()) {
                if (!incomplete.get(number)) {
                    neverReported.set(number);
                    incomplete.set(number);
                }
            }
        }
    }

    /** The steps of the events that are lost here only for being unreported, and in another run are not lost. */
    public BitSet unreportedButNotIn(Tally other) {
        var steps = (BitSet) neverReported.clone();
        steps.andNot(other.incomplete);
        steps.andNot(other.tooLate);
        return steps;
    }

    long lowest() {
        return lowest;
    }

    /** The highest event time so far. */
    public OptionalLong highest() {
        return highest;
    }

    /** The lowest number, from this one up, of a connection that has sent no event. */
    public int unusedConnection(int from) {
        return connections.nextClearBit(from);
    }

    Summary summary(long windowsOpen) {
        return new Summary(
                accepted,
                partlyLost,
                neverReported.cardinality(),
                dropped,
                sideOutput,
                filtered,
                windowsFired,
                repeatFirings,
                windowsOpen);
    }
}
